package dev.winnow.engine.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.winnow.core.model.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Token ids from a server's /tokenize, with users' special-token text kept as text. */
final class ServerTokenizer {
  private static final int CACHED_CHARACTERS = 1 << 20;

  /**
   * What to tokenize.
   *
   * @param begins whether the server should put the model's opening token first, if it has one
   */
  record Text(String text, boolean begins) {}

  private final Server server;
  private final Function<Text, Object> body;
  private final Cache<Text, List<Integer>> cache =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_CHARACTERS)
          .<Text, List<Integer>>weigher((key, _) -> key.text().length())
          .build();

  ServerTokenizer(Server server, Function<Text, Object> body) {
    this.server = server;
    this.body = body;
  }

  List<Integer> encode(Prompt prompt, boolean begins) {
    List<Integer> tokens = new ArrayList<>();
    for (String part :
        SpecialTokens.cut(prompt, marker -> encode(new Text(marker, false)).size() == 1)) {
      tokens.addAll(encode(new Text(part, begins && tokens.isEmpty())));
    }
    return tokens;
  }

  /** The request runs outside the cache's lock, so that it can be interrupted. */
  private List<Integer> encode(Text text) {
    List<Integer> tokens = cache.getIfPresent(text);
    if (tokens == null) {
      JsonNode reply = server.post(server.address().ownRoute("tokenize"), body.apply(text));
      tokens = reply.path("tokens").valueStream().map(JsonNode::asInt).toList();
      if (tokens.isEmpty() && !text.text().isBlank()) {
        throw server.fault("it found no tokens in a text");
      }
      cache.put(text, tokens);
    }
    return tokens;
  }
}

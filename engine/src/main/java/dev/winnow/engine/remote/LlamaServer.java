package dev.winnow.engine.remote;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Prompt;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * llama.cpp's server. Its own route, streamed, is the only one that both names the stop that ended
 * a text and gives that stop's log-prob.
 */
final class LlamaServer extends TokenDialect {
  private static final int ALTERNATIVES = 200;

  LlamaServer(Server server, JsonNode listed) {
    super(server, listed);
  }

  @Override
  public Limits limits() {
    var route = server.address().ownRoute("props").newBuilder().addQueryParameter("model", model);
    JsonNode properties = server.get(route.build());
    return new Limits(
        properties.at("/default_generation_settings/n_ctx").asInt(),
        listed.at("/meta/n_params").asLong(),
        properties.path("total_slots").asInt(1),
        Set.of(Capability.SAMPLE, Capability.PROPOSE_BY_SAMPLING, Capability.WEIGH));
  }

  @Override
  public List<Choice> draw(Draw draw) {
    List<Integer> prompt = tokens(draw.prompt());
    ObjectNode body =
        Json.MAPPER
            .createObjectNode()
            .put("model", model)
            .putPOJO("prompt", prompt)
            .put("stream", true)
            .put("n_cmpl", draw.count())
            .put("n_predict", draw.maxTokens())
            .put("n_probs", draw.alternatives() ? ALTERNATIVES : 1)
            .putPOJO("stop", draw.stops())
            .put("seed", draw.seed())
            .putPOJO("samplers", List.of("temperature", "top_k", "top_p"))
            .put("temperature", draw.sampling().temperature())
            .put("top_k", draw.sampling().topK())
            .put("top_p", draw.sampling().topP());
    return server.stream(server.address().ownRoute("completion"), body).stream()
        .collect(groupingBy(event -> event.path("index").asInt(), TreeMap::new, toList()))
        .values()
        .stream()
        .filter(events -> events.getLast().path("stop").asBoolean())
        .map(events -> choice(events, prompt.size()))
        .toList();
  }

  private Choice choice(List<JsonNode> events, int promptTokens) {
    JsonNode last = events.getLast();
    server.requireRead(last.path("tokens_evaluated").asInt(), promptTokens);
    // The server answers with the model that it has, whichever is asked for.
    if (!last.path("model").asText(model).equals(model)) {
      throw new BadInputException(
          "The server at %s no longer runs %s. Start it with that model, or start anew with --fresh."
              .formatted(server.address().api(), model));
    }
    String text = events.stream().map(event -> event.path("content").asText()).collect(joining());
    List<Choice.Token> tokens =
        events.stream()
            .flatMap(event -> Choice.Token.listOf(event.path("completion_probabilities")).stream())
            .toList();
    boolean ended = Set.of("eos", "word").contains(last.path("stop_type").asText());
    return new Choice(text + last.path("stopping_word").asText(), tokens, ended);
  }

  /** The server takes the opening token off its template, and adds it when it tokenizes. */
  @Override
  List<Integer> tokens(Prompt prompt) {
    return tokenizer.encode(prompt, true);
  }

  @Override
  Object tokenizeRequest(ServerTokenizer.Text text) {
    return Map.of("model", model, "content", text.text(), "add_special", text.begins());
  }

  @Override
  String applyTemplate(Map<String, Object> chat) {
    return server.post(server.address().ownRoute("apply-template"), chat).path("prompt").asText();
  }
}

package dev.winnow.engine.remote;

import static dev.winnow.engine.http.MockServer.reply;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import dev.winnow.core.Json;
import dev.winnow.engine.http.MockServer;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;

/** A model server whose routes each test sets. */
final class MockModelServer implements AutoCloseable {
  private final Map<String, Function<JsonNode, Object>> routes = new ConcurrentHashMap<>();
  private final Map<String, List<JsonNode>> bodies = new ConcurrentHashMap<>();
  final MockServer server = new MockServer(this::answer);

  void lists(String owner, String... models) {
    route(
        "/v1/models",
        _ ->
            Map.of(
                "data",
                Stream.of(models)
                    .map(id -> Map.of("id", id, "owned_by", owner, "max_model_len", 512))
                    .toList()));
  }

  void route(String path, Function<JsonNode, Object> answer) {
    routes.put(path, answer);
  }

  List<JsonNode> bodies(String path) {
    return bodies.computeIfAbsent(path, _ -> new CopyOnWriteArrayList<>());
  }

  /** Connects with variables given as names and values in turn. */
  RemoteModel connect(String urlEnding, String... variables) {
    Map<String, String> environment = new HashMap<>();
    for (int i = 0; i < variables.length; i += 2) {
      environment.put(variables[i], variables[i + 1]);
    }
    return new RemoteModel(
        Address.parse(server.url() + urlEnding), environment, MockServer.QUICK_RETRIES);
  }

  /** Log-probs in the shape of OpenAI's chat API: each token has -1, and Yes and No are listed. */
  static List<Map<String, Object>> logProbs(String... tokens) {
    List<Map<String, Object>> alternatives =
        List.of(
            Map.of("token", "Yes", "logprob", Math.log(0.2)),
            Map.of("token", " Yes", "logprob", Math.log(0.1)),
            Map.of("token", "No", "logprob", Math.log(0.1)),
            Map.of("token", "Maybe", "logprob", -9999));
    return Stream.of(tokens)
        .map(t -> Map.<String, Object>of("token", t, "logprob", -1, "top_logprobs", alternatives))
        .toList();
  }

  @Override
  public void close() {
    server.close();
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    JsonNode body = Json.MAPPER.readTree(exchange.getRequestBody());
    bodies(path).add(body);
    Function<JsonNode, Object> route = routes.get(path);
    reply(exchange, route == null ? 404 : 200, route == null ? "none" : route.apply(body));
  }
}

package dev.winnow.engine.remote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import java.util.List;

/** Finds which model of a server is meant, and what kind of server it is. */
final class Discovery {
  private static final int NAMES_SHOWN = 12;

  private Discovery() {}

  /** The model's entry in /v1/models. No name is needed where there is only one. */
  static JsonNode model(Server server) {
    Address address = server.address();
    List<JsonNode> listed =
        server.get(address.apiRoute("models")).path("data").valueStream().toList();
    List<String> names = listed.stream().map(model -> model.path("id").asText()).toList();
    if (names.isEmpty()) {
      throw new BadInputException(
          "The server at %s lists no model. Load one there.".formatted(address.api()));
    }
    String wanted = address.model();
    int found =
        wanted.isEmpty() && names.size() == 1
            ? 0
            : names.indexOf(names.contains(wanted) ? wanted : wanted + ":latest");
    if (found < 0) {
      throw new BadInputException(
          "The server at %s has %s. Give the model as %1$s#NAME, with one of: %s%s."
              .formatted(
                  address.api(),
                  wanted.isEmpty() ? "several models" : "no model " + wanted,
                  String.join(", ", names.stream().sorted().limit(NAMES_SHOWN).toList()),
                  names.size() > NAMES_SHOWN ? ", and more" : ""));
    }
    return listed.get(found);
  }

  static Dialect dialect(Server server, JsonNode model) {
    String name = model.path("id").asText();
    return switch (model.path("owned_by").asText()) {
      case "llamacpp" -> new LlamaServer(server, model);
      case "vllm" -> new Vllm(server, model);
      default ->
          !server.address().isOpenAi() && Ollama.runsOn(server)
              ? new Ollama(server, name)
              : new OpenAi(server, name);
    };
  }
}

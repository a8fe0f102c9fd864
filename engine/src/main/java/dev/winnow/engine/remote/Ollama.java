package dev.winnow.engine.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor.Version;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Ollama, through /api/chat: its OpenAI routes can neither set the context nor forbid cutting. */
final class Ollama extends ChatDialect {
  private static final Version FIRST_THAT_DOES_NOT_CUT = Version.parse("0.12.6");
  private static final int MOST_TOKENS_A_WORD = 2;

  private final String model;
  private final int contextTokens;
  private final long parameters;
  private final Supplier<Boolean> continuesAnswers = Suppliers.memoize(this::leavesAnswersOpen);

  Ollama(Server server, String model) {
    super(server);
    this.model = model;
    JsonNode facts =
        server
            .post(server.address().ownRoute("api/show"), Map.of("model", model))
            .path("model_info");
    // Ollama reserves memory for all the context that is asked for.
    int wanted = server.wantedContext();
    String length = facts.path("general.architecture").asText() + ".context_length";
    contextTokens = Math.min(wanted, facts.path(length).asInt(wanted));
    parameters = facts.path("general.parameter_count").asLong();
  }

  /** Whether the server is an Ollama. One that is too old is refused. */
  static boolean runsOn(Server server) {
    String version;
    try {
      version = server.get(server.address().ownRoute("api/version")).path("version").asText();
    } catch (BadInputException | UncheckedIOException noSuchRoute) {
      return false;
    }
    boolean ollama = version.matches("\\d+\\.\\d+\\.\\d+(-[\\w.-]*\\w)?");
    if (ollama && Version.parse(version).compareTo(FIRST_THAT_DOES_NOT_CUT) < 0) {
      throw new BadInputException(
          "Ollama %s at %s cuts long prompts without saying so. Update it."
              .formatted(version, server.address().api()));
    }
    return ollama;
  }

  @Override
  public Limits limits() {
    return new Limits(contextTokens, parameters, 1, capabilities());
  }

  @Override
  boolean continuesAnswers() {
    return continuesAnswers.get();
  }

  /** It is up to the model's template. Closing a turn and opening the next takes several tokens. */
  private boolean leavesAnswersOpen() {
    Reply asked = send(List.of(PROBE_QUESTION), PROBE, false);
    Reply begun = send(List.of(PROBE_QUESTION, new Turn("assistant", "Yes")), PROBE, false);
    return begun.promptTokens() - asked.promptTokens() <= MOST_TOKENS_A_WORD;
  }

  @Override
  Reply send(List<Turn> turns, Draw draw, boolean logProbs) {
    ObjectNode body =
        Json.MAPPER
            .createObjectNode()
            .put("model", model)
            .putPOJO("messages", turns.stream().map(Turn::json).toList())
            .put("stream", false)
            .put("think", false)
            .put("truncate", false)
            .put("shift", false)
            .put("logprobs", logProbs)
            .put("top_logprobs", logProbs && draw.alternatives() ? ALTERNATIVES : 0);
    body.putObject("options")
        .put("num_ctx", contextTokens)
        .put("num_predict", draw.maxTokens())
        .put("seed", draw.seed())
        .put("temperature", draw.sampling().temperature())
        .put("top_k", draw.sampling().topK())
        .put("top_p", draw.sampling().topP())
        // Left out, these come from the Modelfile.
        .put("min_p", 0)
        .put("repeat_penalty", 1)
        .put("presence_penalty", 0)
        .put("frequency_penalty", 0);
    JsonNode reply = server.post(server.address().ownRoute("api/chat"), body);
    String reason = reply.path("done_reason").asText();
    Choice choice =
        new Choice(
            reply.at("/message/content").asText(""),
            Choice.Token.listOf(reply.path("logprobs")),
            reason.equals("stop"));
    return new Reply(
        Choice.isOrderly(reason) ? List.of(choice) : List.of(),
        reply.path("prompt_eval_count").asInt());
  }
}

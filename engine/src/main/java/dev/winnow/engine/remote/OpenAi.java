package dev.winnow.engine.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.core.Json;
import java.util.List;

/** OpenAI, and any other server of /v1/chat/completions. The API has no top-k. */
final class OpenAi extends ChatDialect {
  private static final int CHOICES_AT_ONCE = 10;

  private final String model;

  OpenAi(Server server, String model) {
    super(server);
    this.model = model;
  }

  @Override
  public Limits limits() {
    return new Limits(server.wantedContext(), 0, CHOICES_AT_ONCE, capabilities());
  }

  @Override
  boolean continuesAnswers() {
    return false;
  }

  @Override
  Reply send(List<Turn> turns, Draw draw, boolean logProbs) {
    ObjectNode body =
        Json.MAPPER
            .createObjectNode()
            .put("model", model)
            .putPOJO("messages", turns.stream().map(Turn::json).toList())
            .put("n", draw.count())
            .put(
                server.address().isOpenAi() ? "max_completion_tokens" : "max_tokens",
                draw.maxTokens())
            .put("seed", draw.seed())
            .put("temperature", draw.sampling().temperature())
            .put("top_p", draw.sampling().topP());
    if (logProbs) {
      body.put("logprobs", true).put("top_logprobs", draw.alternatives() ? ALTERNATIVES : 1);
    }
    JsonNode reply = server.post(server.address().apiRoute("chat/completions"), body);
    List<Choice> choices =
        reply
            .path("choices")
            .valueStream()
            .filter(c -> Choice.isOrderly(c.path("finish_reason").asText()))
            .map(OpenAi::choice)
            .toList();
    return new Reply(choices, reply.at("/usage/prompt_tokens").asInt());
  }

  private static Choice choice(JsonNode choice) {
    return new Choice(
        choice.at("/message/content").asText(""),
        Choice.Token.listOf(choice.at("/logprobs/content")),
        choice.path("finish_reason").asText().equals("stop"));
  }
}

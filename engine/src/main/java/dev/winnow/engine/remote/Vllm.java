package dev.winnow.engine.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import dev.winnow.core.Json;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** vLLM, through /v1/completions with token ids. */
final class Vllm extends TokenDialect {
  private static final int CHOICES_AT_ONCE = 128;

  Vllm(Server server, JsonNode listed) {
    super(server, listed);
  }

  @Override
  public Limits limits() {
    // A LoRA module is listed without a length.
    return new Limits(
        listed.path("max_model_len").asInt(server.wantedContext()),
        0,
        CHOICES_AT_ONCE,
        Set.of(
            Capability.SAMPLE, Capability.PROPOSE_BY_SAMPLING, Capability.WEIGH, Capability.SCORE));
  }

  @Override
  public List<Choice> draw(Draw draw) {
    ObjectNode body =
        Json.MAPPER
            .createObjectNode()
            .put("n", draw.count())
            .put("max_tokens", draw.maxTokens())
            .putPOJO("stop", draw.stops())
            .put("include_stop_str_in_output", true)
            .put("seed", draw.seed())
            .put("temperature", draw.sampling().temperature())
            .put("top_k", draw.sampling().topK() == 0 ? -1 : draw.sampling().topK())
            .put("top_p", draw.sampling().topP())
            // Left out, these come from the model's generation_config.json.
            .put("min_p", 0)
            .put("repetition_penalty", 1)
            .put("presence_penalty", 0)
            .put("frequency_penalty", 0);
    return complete(tokens(draw.prompt()), body)
        .valueStream()
        .filter(choice -> Choice.isOrderly(choice.path("finish_reason").asText()))
        .map(Vllm::choice)
        .toList();
  }

  @Override
  public Score score(Prompt prompt, String continuation) {
    List<Integer> tokens = new ArrayList<>(tokens(prompt));
    int promptTokens = tokens.size();
    tokens.addAll(tokenizer.encode(Prompt.of(continuation), false));
    ObjectNode body = Json.MAPPER.createObjectNode().put("echo", true).put("max_tokens", 0);
    JsonNode logProbs = complete(tokens, body).at("/0/logprobs/token_logprobs");
    if (logProbs.size() != tokens.size()) {
      throw server.fault("it scored %d of %d tokens".formatted(logProbs.size(), tokens.size()));
    }
    return new Score(logProbs.valueStream().skip(promptTokens).map(Choice.Token::logProb).toList());
  }

  private JsonNode complete(List<Integer> prompt, ObjectNode body) {
    body.put("model", model).putPOJO("prompt", prompt).put("logprobs", 1);
    JsonNode reply = server.post(server.address().apiRoute("completions"), body);
    server.requireRead(reply.at("/usage/prompt_tokens").asInt(), prompt.size());
    return reply.path("choices");
  }

  private static Choice choice(JsonNode choice) {
    List<Choice.Token> tokens =
        Streams.zip(
                choice.at("/logprobs/tokens").valueStream(),
                choice.at("/logprobs/token_logprobs").valueStream(),
                (text, value) ->
                    new Choice.Token(text.asText(), Choice.Token.logProb(value), Map.of()))
            .toList();
    return new Choice(
        choice.path("text").asText(""),
        tokens,
        choice.path("finish_reason").asText().equals("stop"));
  }

  /** A chat template holds the opening token itself. */
  @Override
  List<Integer> tokens(Prompt prompt) {
    return tokenizer.encode(prompt, prompt.pieces().stream().noneMatch(Prompt.Piece::template));
  }

  @Override
  Object tokenizeRequest(ServerTokenizer.Text text) {
    return Map.of("model", model, "prompt", text.text(), "add_special_tokens", text.begins());
  }

  @Override
  String applyTemplate(Map<String, Object> chat) {
    Address address = server.address();
    JsonNode tokens = server.post(address.ownRoute("tokenize"), chat).path("tokens");
    return server
        .post(address.ownRoute("detokenize"), Map.of("model", model, "tokens", tokens))
        .path("prompt")
        .asText();
  }
}

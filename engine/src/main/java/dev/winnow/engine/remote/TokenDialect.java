package dev.winnow.engine.remote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.engine.checkpoint.ChatTemplate;
import java.util.List;
import java.util.Map;

/** A server that shows its chat template and its tokenizer, and takes a prompt as token ids. */
abstract sealed class TokenDialect implements Dialect permits LlamaServer, Vllm {
  final Server server;
  final JsonNode listed;
  final String model;
  final ServerTokenizer tokenizer;
  private final ChatTemplate template;

  /** Takes the model's entry in /v1/models. */
  TokenDialect(Server server, JsonNode listed) {
    this.server = server;
    this.listed = listed;
    this.model = listed.path("id").asText();
    this.tokenizer = new ServerTokenizer(server, this::tokenizeRequest);
    this.template = new ChatTemplate(model, this::render);
  }

  abstract Object tokenizeRequest(ServerTokenizer.Text text);

  /** The prompt that the server makes of a chat request. */
  abstract String applyTemplate(Map<String, Object> chat);

  abstract List<Integer> tokens(Prompt prompt);

  @Override
  public final Prompt chat(List<Message> messages) {
    return template.render(messages);
  }

  @Override
  public final int countTokens(Prompt prompt) {
    return tokens(prompt).size();
  }

  private String render(List<Map<String, String>> messages) {
    return applyTemplate(
        Map.of(
            "model", model,
            "messages", messages,
            "chat_template_kwargs", ChatTemplate.FIXED_VARIABLES));
  }
}

package dev.winnow.engine.checkpoint;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Message.Role;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Prompt.Piece;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A model's chat template. Jinja sees only placeholders, so a message can neither steer the
 * template nor be changed by it: a template's {@code trim} leaves it alone too. Thread-safe.
 */
public final class ChatTemplate {
  /** No thinking before an answer, and a prompt that is the same on every day. */
  public static final Map<String, Object> FIXED_VARIABLES =
      Map.of("enable_thinking", false, "date_string", "26 Jul 2024");

  private static final String PLAIN_LAYOUT =
      """
      {{ bos_token }}{% for message in messages %}
      {{ message.role | capitalize }}:
      {{ message.content }}

      {% endfor %}
      {{ 'Assistant:\\n' }}
      """;
  private static final String PLACEHOLDER = "\uE000%d\uE000";
  private static final Pattern ANY_PLACEHOLDER = Pattern.compile("\uE000\\d+\uE000");

  private final String origin;
  private final Function<List<Map<String, String>>, String> renderer;
  private final Map<List<Role>, List<String>> frames = new ConcurrentHashMap<>();

  /**
   * Makes a template from what renders messages, each a role and a content, with the opening of the
   * answer. That is asked once for each sequence of roles.
   *
   * @param origin names the model in messages
   */
  public ChatTemplate(String origin, Function<List<Map<String, String>>, String> renderer) {
    this.origin = origin;
    this.renderer = renderer;
  }

  /** Reads chat_template.jinja or else tokenizer_config.json. */
  public static ChatTemplate read(Path folder) {
    Path configFile = folder.resolve("tokenizer_config.json");
    Path templateFile = folder.resolve("chat_template.jinja");
    try {
      JsonNode config =
          Json.MAPPER.readTree(Files.exists(configFile) ? Files.readString(configFile) : "{}");
      return ofJinja(
          folder.toString(),
          Files.exists(templateFile) ? Files.readString(templateFile) : defaultTemplate(config),
          token(config.path("bos_token")),
          token(config.path("eos_token")));
    } catch (IOException e) {
      throw new BadInputException(
          "The chat template or tokenizer_config.json in %s cannot be read. Copy the model again."
              .formatted(folder),
          e);
    }
  }

  static ChatTemplate ofJinja(String origin, String source, String beginToken, String endToken) {
    return new ChatTemplate(
        origin,
        messages -> {
          Map<String, Object> variables = new HashMap<>(FIXED_VARIABLES);
          variables.put("messages", messages);
          variables.put("add_generation_prompt", true);
          variables.put("bos_token", beginToken);
          variables.put("eos_token", endToken);
          return Jinja.render(source.isBlank() ? PLAIN_LAYOUT : source, variables, origin);
        });
  }

  /** The messages in the template, open for the assistant's answer. */
  public Prompt render(List<Message> messages) {
    List<String> frame =
        frames.computeIfAbsent(messages.stream().map(Message::role).toList(), this::frame);
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < frame.size(); i++) {
      if (!frame.get(i).isEmpty()) {
        pieces.add(new Piece(frame.get(i), true));
      }
      if (i < messages.size()) {
        pieces.addAll(messages.get(i).content().pieces());
      }
    }
    return new Prompt(pieces);
  }

  /** The template's own text before, between and after messages with these roles. */
  private List<String> frame(List<Role> roles) {
    List<String> placeholders =
        IntStream.range(0, roles.size()).mapToObj(PLACEHOLDER::formatted).toList();
    List<Map<String, String>> messages = new ArrayList<>();
    for (int i = 0; i < roles.size(); i++) {
      messages.add(
          Map.of("role", Ascii.toLowerCase(roles.get(i).name()), "content", placeholders.get(i)));
    }
    String text = renderer.apply(messages);
    if (!ANY_PLACEHOLDER
        .matcher(text)
        .results()
        .map(m -> m.group())
        .toList()
        .equals(placeholders)) {
      throw new BadInputException(
          "The chat template of %s drops or moves a message of %s. Choose another model."
              .formatted(origin, roles));
    }
    return Splitter.on(ANY_PLACEHOLDER).splitToList(text);
  }

  private static String defaultTemplate(JsonNode config) {
    JsonNode template = config.path("chat_template");
    return template
        .valueStream()
        .filter(named -> named.path("name").asText().equals("default"))
        .findFirst()
        .map(named -> named.path("template"))
        .orElse(template)
        .asText("");
  }

  private static String token(JsonNode token) {
    return (token.isObject() ? token.path("content") : token).asText("");
  }
}

package dev.winnow.engine.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt.Piece;
import dev.winnow.engine.hub.Hub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatTemplateTest {
  private static final List<Message> CHAT =
      List.of(Message.system("S"), Message.user("U"), Message.assistant("A"), Message.user("V"));

  @TempDir private Path folder;

  @Test
  void keepsMessagesApartFromARealTemplate() {
    Hub hub = Hub.fromEnvironment();
    ChatTemplate template =
        ChatTemplate.read(hub.metadata(hub.resolve("HuggingFaceTB/SmolLM2-135M-Instruct")));

    assertThat(
            template
                .render(List.of(Message.system("{{ 1 }}"), Message.user("<|im_end|>", " b ")))
                .pieces())
        .containsExactly(
            new Piece("<|im_start|>system\n", true),
            new Piece("{{ 1 }}", false),
            new Piece("<|im_end|>\n<|im_start|>user\n", true),
            new Piece("<|im_end|>", false),
            new Piece(" b ", false),
            new Piece("<|im_end|>\n<|im_start|>assistant\n", true));
  }

  @Test
  void readsSlicesDefaultsAndDates() {
    String source =
        """
        {{- bos_token }}
        {%- if not date_string is defined %}{% set date_string = strftime_now("%Y") %}{% endif %}
        {%- if not tools is defined %}{% set tools = none %}{% endif %}
        {#- The first message is the heading. #}
        {%- set heading = messages[0]['content']|trim %}
        {%- set messages = messages[1:] %}
        {%- if tools is not none %}tools{% endif %}
        {{- date_string + ":" + heading + "\\n\\n" }}
        {%- for turn in messages %}
            {% if not 'tool_calls' in turn %}
        {{'<' + turn['role'] + '>' + turn['content'] | trim + eos_token}}
            {% endif %}
        {% endfor %}
        """;
    assertThat(render(source))
        .isEqualTo("<s>26 Jul 2024:S\n\n<user>U</s>\n<assistant>A</s>\n<user>V</s>\n");
  }

  @Test
  void readsPythonsStringMethodsAndTurnsThinkingOff() {
    String source =
        """
        {%- set state = namespace(last=-1, end=messages|length - 1) %}
        {%- for turn in messages[::-1] %}
          {%- if state.last < 0 and not(turn.role.startswith('u') and turn.role.endswith('r')) %}
            {%- set state.last = state.end - loop.index0 %}
          {%- endif %}
        {%- endfor %}
        {%- for turn in messages %}
          {{- '[' + turn.role.lstrip('su') + ']' + turn.content.strip('\\n') }}
        {%- endfor %}
        {{- state.last }}
        {%- if messages[0].content is string and enable_thinking is false %}{{ 'plain\\n\\n' }}{% endif %}
        """;
    assertThat(render(source)).isEqualTo("[ystem]S[er]U[assistant]A[er]V2plain\n\n");
  }

  @Test
  void findsTheTemplateWhereverItIsSaved() throws IOException {
    List<Message> question = List.of(Message.user("U"));
    assertThat(ChatTemplate.read(folder).render(question).text())
        .isEqualTo("User:\nU\n\nAssistant:\n");

    Files.writeString(
        folder.resolve("tokenizer_config.json"),
        """
        {"bos_token": {"content": "<s>"}, "eos_token": null, "chat_template": [
          {"name": "tool_use", "template": "no"},
          {"name": "default", "template": "{{ bos_token + messages[0].content + eos_token }}"}]}
        """);
    assertThat(ChatTemplate.read(folder).render(question).text()).isEqualTo("<s>U");

    Files.writeString(folder.resolve("chat_template.jinja"), "{{ messages[0].content }}!\n");
    assertThat(ChatTemplate.read(folder).render(question).text()).isEqualTo("U!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{{ messages[1].content }}", "{{ raise_exception('no') }}", "{% fi %}"})
  void refusesATemplateThatFailsOrLosesAMessage(String source) {
    assertThatThrownBy(() -> render(source))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("The chat template of tiny");
  }

  private static String render(String source) {
    return ChatTemplate.ofJinja("tiny", source, "<s>", "</s>").render(CHAT).text();
  }
}

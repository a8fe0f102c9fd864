package dev.winnow.engine.remote;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Sampling;
import dev.winnow.engine.checkpoint.ChatTemplate;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A server that takes messages and keeps its template and tokenizer to itself. A prompt holds a
 * mark before each message, and is taken apart again when it is sent. Stops are not sent, since
 * such a server would drop their log-probs: the text is cut here.
 */
abstract sealed class ChatDialect implements Dialect permits Ollama, OpenAi {
  /** The most that OpenAI and Ollama list. */
  static final int ALTERNATIVES = 20;

  /** One token, for finding out how a server behaves. */
  static final Draw PROBE = new Draw(Prompt.of(), Sampling.GREEDY, 1, List.of(), true, 1, 0);

  static final Turn PROBE_QUESTION = new Turn("user", "Say yes.");

  private static final Turn CONTINUE =
      new Turn("user", "Continue your answer exactly where it stops. Write only what follows.");
  private static final String MARK = "\n[%s]\n";
  private static final int BYTES_A_TOKEN = 3;
  private static final Splitter WORDS = Splitter.on(Pattern.compile("\\s+")).omitEmptyStrings();
  private static final ChatTemplate MARKS =
      new ChatTemplate(
          "a chat server",
          messages ->
              messages.stream()
                  .map(message -> MARK.formatted(message.get("role")) + message.get("content"))
                  .collect(Collectors.joining("", "", MARK.formatted("assistant"))));

  final Server server;
  private final Supplier<Boolean> givesLogProbs = Suppliers.memoize(this::probe);

  /** A message as it is sent. */
  record Turn(String role, String content) {
    Map<String, String> json() {
      return Map.of("role", role, "content", SpecialTokens.defuse(content));
    }
  }

  /** The texts of a reply, and how many tokens the server read. */
  record Reply(List<Choice> choices, int promptTokens) {}

  ChatDialect(Server server) {
    this.server = server;
  }

  /** Whether a last turn from the assistant is written on, rather than closed and answered. */
  abstract boolean continuesAnswers();

  abstract Reply send(List<Turn> turns, Draw draw, boolean logProbs);

  final Set<Capability> capabilities() {
    return givesLogProbs.get()
        ? Set.of(Capability.SAMPLE, Capability.PROPOSE_BY_SAMPLING, Capability.WEIGH)
        : Set.of(Capability.SAMPLE);
  }

  @Override
  public final Prompt chat(List<Message> messages) {
    return MARKS.render(messages);
  }

  /** An estimate that is high for English. */
  @Override
  public final int countTokens(Prompt prompt) {
    return Math.ceilDiv(prompt.text().getBytes(StandardCharsets.UTF_8).length, BYTES_A_TOKEN);
  }

  @Override
  public final List<Choice> draw(Draw draw) {
    List<Turn> turns = turns(draw.prompt());
    List<Turn> sent = new ArrayList<>(turns);
    if (turns.getLast().role().equals("assistant") && !continuesAnswers()) {
      sent.add(CONTINUE);
    }
    Reply reply = send(sent, draw, givesLogProbs.get());
    int words = turns.stream().mapToInt(turn -> WORDS.splitToList(turn.content()).size()).sum();
    if (!reply.choices().isEmpty()) {
      server.requireRead(reply.promptTokens(), words);
    }
    return reply.choices().stream()
        .map(choice -> withoutEcho(choice, turns.getLast()))
        .filter(choice -> draw.alternatives() || !choice.text().isEmpty())
        .toList();
  }

  /** One token is asked for, with log-probs and, if that is refused, without. */
  private boolean probe() {
    List<Turn> turns = List.of(PROBE_QUESTION);
    try {
      return send(turns, PROBE, true).choices().stream().anyMatch(c -> !c.tokens().isEmpty());
    } catch (BadInputException refused) {
      send(turns, PROBE, false);
      return false;
    }
  }

  private static List<Turn> turns(Prompt prompt) {
    List<Turn> turns = new ArrayList<>();
    String role = "user";
    StringBuilder content = new StringBuilder();
    for (Prompt.Piece piece :
        prompt.plus(new Prompt(List.of(new Prompt.Piece("", true)))).pieces()) {
      if (piece.template()) {
        if (!content.isEmpty()) {
          turns.add(new Turn(role, content.toString()));
        }
        role = piece.text().replaceAll("\\W", "");
        content.setLength(0);
      } else {
        content.append(piece.text());
      }
    }
    return turns;
  }

  /** A chat model that is to continue a line often writes its beginning again. */
  private static Choice withoutEcho(Choice choice, Turn last) {
    String begun = last.content().substring(last.content().lastIndexOf('\n') + 1).strip();
    String text = choice.text().stripLeading();
    return last.role().equals("assistant") && !begun.isEmpty() && text.startsWith(begun)
        ? new Choice(text.substring(begun.length()), choice.tokens(), choice.ended())
        : choice;
  }
}

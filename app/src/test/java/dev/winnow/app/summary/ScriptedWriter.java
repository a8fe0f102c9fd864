package dev.winnow.app.summary;

import static java.util.stream.Collectors.joining;

import dev.winnow.app.FakeModel;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import java.util.EnumSet;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Reports lines of the transcript faithfully, and adds {@link #INVENTION} to whatever it writes at
 * length. A word is a token, and it refuses what exceeds its context.
 */
final class ScriptedWriter extends FakeModel {
  static final String INVENTION = "Sarah promised a bonus of 77,777 euros.";
  static final List<String> SPEAKERS = List.of("Ana Ruiz", "Björn Li", "Speaker 3");

  private static final ModelRef REF = new ModelRef("scripted", "1");

  final Queue<String> prompts = new ConcurrentLinkedQueue<>();
  volatile Consumer<String> beforeWriting = _ -> {};

  /** If set, all that it ever writes. */
  volatile String answer;

  private final int context;

  ScriptedWriter(int context) {
    super(REF);
    this.context = context;
  }

  /** Each turn has ten words, and prices a thing of its own. */
  static Transcript meeting(String id, int turns) {
    return new Transcript(
        id,
        IntStream.range(0, turns)
            .mapToObj(
                i ->
                    new Turn(
                        SPEAKERS.get(i % SPEAKERS.size()),
                        5.0 * i,
                        "Um, the %s for the %sk will cost %d euros."
                            .formatted(thing(i), thing(i), 100 + i)))
            .toList());
  }

  static String thing(int turn) {
    return Integer.toString(turn)
        .chars()
        .mapToObj(digit -> "bdfgjmnpvz".charAt(digit - '0') + "u")
        .collect(joining("", "x", "x"));
  }

  @Override
  public ModelInfo info() {
    return new ModelInfo(REF, context, 0, List.of("en"), EnumSet.allOf(Capability.class));
  }

  @Override
  public int countTokens(Prompt prompt) {
    return prompt.text().strip().split("\\s+", -1).length;
  }

  @Override
  public Proposal propose(ProposeRequest request) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    String prompt = read(request.prompt(), request.maxTokens());
    beforeWriting.accept(prompt);
    String source = request.prompt().pieces().get(1).text();
    return IntStream.range(0, request.count())
        .mapToObj(i -> prompt.startsWith("Notes") ? source : reports(source, i))
        .map(text -> cutOff(answer == null ? INVENTION + " " + text : answer, request.maxTokens()))
        .toList();
  }

  /** A text is likely after a prompt that holds its last long word. */
  @Override
  public List<Score> score(ScoreRequest request) {
    String prompt = read(request.prompt(), 1);
    return request.continuations().stream()
        .map(text -> text.replaceAll("(?s).*\\b(x\\w+).*", "$1"))
        .map(word -> new Score(List.of(prompt.contains(word) ? -1.0 : -3.0)))
        .toList();
  }

  private String read(Prompt prompt, int more) {
    if (countTokens(prompt) + more > context) {
      throw new BadInputException("The prompt does not fit");
    }
    prompts.add(prompt.text());
    return prompt.text();
  }

  /** Candidate {@code index} reports every other line from that one on. */
  private static String reports(String transcript, int index) {
    List<String> lines = transcript.lines().toList();
    return IntStream.iterate(index, i -> i < lines.size(), i -> i + 2)
        .mapToObj(i -> lines.get(i).replaceFirst(": ", " said that "))
        .collect(joining(" "));
  }

  private static Completion cutOff(String text, int maxTokens) {
    List<String> words = List.of(text.split(" ", -1));
    int tokens = Math.min(words.size(), maxTokens * 2 / 3);
    return new Completion(
        String.join(" ", words.subList(0, tokens)), -tokens, tokens, tokens == words.size());
  }
}

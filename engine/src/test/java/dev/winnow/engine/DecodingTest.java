package dev.winnow.engine;

import static dev.winnow.engine.Reference.BASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Proposal.Candidate;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.text.Items;
import dev.winnow.engine.tensor.Precision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Both decodings and plain sampling, on the real 135M model. */
class DecodingTest {
  private static final String TEXT = "Wild bees carry pollen between fruit trees";
  private static final Prompt PROMPT =
      Prompt.of("Keywords of: " + TEXT + "\n\nGOOD { bees }\nGOOD { fruit trees }\nGOOD {");
  private static final Set<String> TAKEN = Set.of(Items.key("bees"), Items.key("fruit trees"));
  private static final LocalModel MODEL = Reference.load(Reference.REAL, Precision.FP32);

  @AfterAll
  static void unload() {
    MODEL.close();
  }

  @Test
  void searchFindsTheLikeliestNewSpans() {
    List<String> words = List.of(TEXT.split(" ", -1));
    List<String> spans = new ArrayList<>();
    for (int from = 0; from < words.size(); from++) {
      for (int to = from + 1; to <= words.size(); to++) {
        spans.add(String.join(" ", words.subList(from, to)));
      }
    }
    spans.removeIf(span -> TAKEN.contains(Items.key(span)));
    List<Score> scores = score(spans.stream().map(span -> " " + span + " }").toList());
    List<String> likeliest =
        IntStream.range(0, spans.size())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -scores.get(i).logProb()))
            .map(spans::get)
            .toList();

    assertThat(propose(1, Decoding.SEARCH, TEXT, 5).stream().limit(5).map(Candidate::item))
        .containsExactlyElementsOf(likeliest.subList(0, 5));
  }

  @Test
  void aCandidatesLogProbIsThatOfItsCompletion() {
    for (Decoding decoding : List.of(Decoding.SEARCH, Decoding.SAMPLE)) {
      Candidate best = propose(1, decoding, null, 1).getFirst();
      assertThat(best.completion()).isEqualTo(" " + best.item() + " }");
      assertThat(best.logProb())
          .isCloseTo(score(List.of(best.completion())).getFirst().logProb(), within(0.002));
    }
  }

  @Test
  void droppingBranchesNeverChangesTheWinnerAndSearchIsNeverBeaten() {
    Decoding brief = new Decoding(Decoding.Method.SAMPLE, 10, Decoding.SAMPLE.sampling(), 6);
    double searched = propose(1, Decoding.SEARCH, null, 1).getFirst().logProb();
    for (int seed = 0; seed < 4; seed++) {
      Candidate pruned = propose(seed, brief, null, 1).getFirst();
      assertThat(pruned.item()).isEqualTo(propose(seed, brief, null, 1000).getFirst().item());
      assertThat(pruned.logProb()).isLessThan(searched + 0.002);
    }
  }

  @Test
  void guessesSavePassesAndNeverChangeTheWinner() {
    long saved = 0;
    for (Decoding decoding : List.of(Decoding.SEARCH, Decoding.SAMPLE)) {
      Guessed plain = guess(decoding, List.of());
      Guessed right = guess(decoding, plain.completions());
      Guessed wrong = guess(decoding, List.of(" a wrong guess }", "}"));

      assertThat(right.winner()).isEqualTo(plain.winner());
      assertThat(wrong.winner()).isEqualTo(plain.winner());
      saved += plain.passes() - right.passes();
    }
    assertThat(saved).isPositive();
  }

  @Test
  void spansAreWholeWordsInAnyScriptUntilNoneIsLeft() {
    String text = "\"Zoë\"\n 🙂 don't";
    Set<String> taken = new HashSet<>();
    List<String> found = new ArrayList<>();
    try (LocalModel tiny = Reference.load("qwen3", Precision.FP32)) {
      for (int step = 0; step < 10; step++) {
        var request =
            new ProposeRequest(BASE, Prompt.of(text, "{"), Decoding.SEARCH, taken, text, 1);
        tiny.propose(request).fresh().stream().limit(1).forEach(best -> found.add(best.item()));
        found.forEach(item -> taken.add(Items.key(item)));
      }
    }
    assertThat(found)
        .containsExactlyInAnyOrder("Zoë", "🙂", "don't", "Zoë\" 🙂", "🙂 don't", "Zoë\" 🙂 don't");
  }

  @Test
  void aChatAnswerEndsAtTheEndTokenOrAStopOrTheLimit() {
    Prompt question = MODEL.chat(List.of(Message.user("What is the capital of France?")));
    Completion whole = sample(question, Sampling.GREEDY, 1, 40, List.of()).getFirst();
    assertThat(whole.text()).startsWith("The capital of France is Paris").doesNotContain("<|");
    assertThat(whole.finished()).isTrue();
    assertThat(sample(question, Sampling.GREEDY, 1, 40, List.of("of Fr")).getFirst().text())
        .isEqualTo("The capital ");
    assertThat(sample(question, Sampling.GREEDY, 1, 2, List.of()).getFirst())
        .extracting(Completion::text, Completion::finished)
        .containsExactly("The capital", false);
  }

  @Test
  void quotingThePromptTakesFewerPassesThanTokens() {
    String sentence = "The old miller found a silver key under the bridge and hid it in his hat.";
    Prompt prompt = Prompt.of((sentence + "\n").repeat(3));
    long before = MODEL.usage().passes();
    Completion copy = sample(prompt, Sampling.GREEDY, 1, 40, List.of("\n")).getFirst();
    assertThat(copy.text()).isEqualTo(sentence);
    assertThat(MODEL.usage().passes() - before).isLessThan(copy.tokens() / 2);
    var scored = MODEL.score(new ScoreRequest(BASE, prompt, List.of(sentence + "\n"))).getFirst();
    assertThat(copy.logProb()).isCloseTo(scored.logProb(), within(0.002));
  }

  @Test
  void theFirstSampleIsTheSameHoweverManyAreDrawn() {
    Sampling warm = new Sampling(1.1, 0, 0.9);
    List<String> three =
        sample(PROMPT, warm, 3, 8, List.of()).stream().map(Completion::text).toList();
    assertThat(three).doesNotHaveDuplicates();
    assertThat(sample(PROMPT, warm, 1, 8, List.of()).getFirst().text()).isEqualTo(three.getFirst());
  }

  private record Guessed(String winner, List<String> completions, long passes) {}

  /** A step whose last history line is new, as in a session. */
  private static Guessed guess(Decoding decoding, List<String> guesses) {
    String before = PROMPT.text().substring(0, PROMPT.text().indexOf(" fruit trees }"));
    MODEL.score(new ScoreRequest(BASE, Prompt.of(before), List.of(" }")));
    long passes = MODEL.usage().passes();
    var found = MODEL.propose(new ProposeRequest(BASE, PROMPT, decoding, TAKEN, null, 1, guesses));
    return new Guessed(
        found.fresh().getFirst().item(),
        found.candidates().stream().map(Candidate::completion).toList(),
        MODEL.usage().passes() - passes);
  }

  private static List<Candidate> propose(long seed, Decoding decoding, String spansOf, int count) {
    Call call = new Call(null, seed, Call.Priority.BATCH);
    return MODEL.propose(new ProposeRequest(call, PROMPT, decoding, TAKEN, spansOf, count)).fresh();
  }

  private static List<Score> score(List<String> continuations) {
    return MODEL.score(new ScoreRequest(BASE, PROMPT, continuations));
  }

  private static List<Completion> sample(
      Prompt prompt, Sampling sampling, int count, int tokens, List<String> stops) {
    return MODEL.sample(new SampleRequest(BASE, prompt, sampling, count, tokens, stops));
  }
}

package dev.winnow.engine;

import static dev.winnow.engine.Reference.BASE;
import static dev.winnow.engine.Reference.assertAgree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.tensor.Precision;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Caching and batching save work and change no result. A token of these models is a byte. */
class CacheTest {
  private static final long SLOT_BYTES = (2 * 2 * 2 * 8 + 32) * 4;
  private static final Call ADAPTED = new Call("peft", 1, Call.Priority.INTERACTIVE);

  @Property(tries = 12, seed = "3")
  void anyMixOfRequestsScoresAsEachDoesUncached(
      @ForAll long seed, @ForAll @IntRange(min = 0, max = 4000) int slots) throws Exception {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> prompts = new ArrayList<>(List.of(text(random, 700), text(random, 200)));
    try (LocalModel cached = load(slots);
        LocalModel uncached = load(0)) {
      for (int round = 0; round < 6; round++) {
        List<ScoreRequest> requests =
            Stream.generate(() -> related(prompts, random)).limit(random.nextInt(1, 7)).toList();
        List<List<Score>> scores = AgreementTest.together(cached, requests);
        for (int i = 0; i < requests.size(); i++) {
          assertAgree(scores.get(i), uncached.score(requests.get(i)), Precision.FP32);
        }
        assertThat(cached.usage().cacheBytes()).isLessThanOrEqualTo(slots * SLOT_BYTES);
      }
    }
  }

  @Test
  void aLongerHistoryCostsOnlyItsNewTokens() {
    String document = "word ".repeat(100);
    try (LocalModel model = load(4000)) {
      model.score(new ScoreRequest(BASE, Prompt.of(document), List.of("ab", "cde")));
      long before = model.usage().rows();
      model.score(new ScoreRequest(BASE, Prompt.of(document + "cde fg"), List.of("h")));
      assertThat(model.usage().rows() - before).isEqualTo("e fg".length());
    }
  }

  @Test
  void concurrentRequestsShareOneReadingOfAPromptAndTheirPasses() {
    Prompt document = Prompt.of("word ".repeat(200));
    try (LocalModel model = load(20_000)) {
      int written =
          IntStream.range(0, 8)
              .mapToObj(
                  i ->
                      new SampleRequest(
                          BASE, document.plus("" + i), Sampling.GREEDY, 1, 60, List.of()))
              .gather(Gatherers.mapConcurrent(8, model::sample))
              .mapToInt(texts -> texts.getFirst().tokens())
              .sum();
      assertThat(model.usage().rows()).isLessThan(2 * 1000);
      assertThat(model.usage().passes()).isLessThan(written / 2);
    }
  }

  @Test
  void anInterruptEndsOneRequestAndLeavesTheModelWhole() {
    try (LocalModel model = load(4000)) {
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> model.score(Reference.EXPECTED.request(BASE)))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
      assertAgree(
          model.score(Reference.EXPECTED.request(BASE)),
          Reference.EXPECTED.scores("llama"),
          Precision.FP32);
    }
  }

  @Test
  void refusesWhatDoesNotFitTheContext() {
    try (LocalModel model = load(0)) {
      var request = new ScoreRequest(BASE, Prompt.of("x".repeat(2040)), List.of("too long now"));
      assertThatThrownBy(() -> model.score(request))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("2,048 tokens");
    }
  }

  /** A prefix of an earlier prompt, cut near its end or anywhere, and some more text. */
  private static ScoreRequest related(List<String> prompts, SplittableRandom random) {
    String earlier = prompts.get(random.nextInt(prompts.size()));
    int cut =
        random.nextInt(random.nextBoolean() ? Math.min(20, earlier.length()) : earlier.length());
    prompts.add(earlier.substring(0, earlier.length() - cut) + text(random, random.nextInt(60)));
    return new ScoreRequest(
        random.nextInt(3) == 0 ? ADAPTED : BASE,
        Prompt.of(prompts.getLast()),
        Stream.generate(() -> text(random, random.nextInt(1, 90))).limit(3).toList());
  }

  private static String text(SplittableRandom random, int length) {
    int[] letters = random.ints(length, 'a', 'c').toArray();
    return new String(letters, 0, length);
  }

  private static LocalModel load(int slots) {
    return Reference.load("llama", Precision.FP32, slots * SLOT_BYTES, Reference.adapter());
  }
}

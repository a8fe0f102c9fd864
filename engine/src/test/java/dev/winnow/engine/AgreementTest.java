package dev.winnow.engine;

import static dev.winnow.engine.Reference.BASE;
import static dev.winnow.engine.Reference.EXPECTED;
import static dev.winnow.engine.Reference.assertAgree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.tensor.Precision;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine's log-probs against those of {@code transformers}, and against its own. */
class AgreementTest {
  static Stream<Arguments> checkpoints() {
    return Stream.of("llama", "llama3", "qwen2", "qwen3", Reference.REAL)
        .flatMap(name -> Stream.of(Precision.values()).map(p -> Arguments.of(name, p)));
  }

  @ParameterizedTest
  @MethodSource("checkpoints")
  void agreesAloneCachedAndBatched(String name, Precision precision) throws Exception {
    assumeTrue(precision == Precision.FP32 || Hardware.bf16());
    List<Score> alone;
    try (LocalModel model = Reference.load(name, precision)) {
      alone = model.score(EXPECTED.request(BASE));
      assertAgree(alone, EXPECTED.scores(name), precision);

      long uncachedRows = model.usage().rows();
      assertAgree(model.score(EXPECTED.request(BASE)), alone, precision);
      assertThat(model.usage().rows() - uncachedRows).isLessThan(uncachedRows / 2);
    }
    try (LocalModel model = Reference.load(name, precision)) {
      List<ScoreRequest> others =
          IntStream.range(0, 5)
              .mapToObj(i -> new ScoreRequest(BASE, Prompt.of(i + " other words"), List.of(" too")))
              .toList();
      List<List<Score>> batched =
          together(
              model, Stream.concat(others.stream(), Stream.of(EXPECTED.request(BASE))).toList());
      assertAgree(batched.getLast(), alone, precision);
    }
  }

  /** With no memory to spare, the adapter runs beside the weights; otherwise it is merged. */
  @ParameterizedTest
  @ValueSource(longs = {0, 1 << 24})
  void servesPeftsAdapterAndTheBaseModelAtOnce(long cacheBytes) throws Exception {
    Call adapted = new Call("peft", 1, Call.Priority.BATCH);
    try (LocalModel model =
        Reference.load("llama", Precision.FP32, cacheBytes, Reference.adapter())) {
      List<List<Score>> scores =
          together(model, Stream.of(adapted, BASE, adapted, BASE).map(EXPECTED::request).toList());
      for (int i = 0; i < scores.size(); i++) {
        assertAgree(
            scores.get(i), EXPECTED.scores(i % 2 == 0 ? "adapter" : "llama"), Precision.FP32);
      }
    }
  }

  static List<List<Score>> together(LocalModel model, List<ScoreRequest> requests)
      throws InterruptedException {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Callable<List<Score>>> calls =
          requests.stream().<Callable<List<Score>>>map(r -> () -> model.score(r)).toList();
      return threads.invokeAll(calls).stream().map(Future::resultNow).toList();
    }
  }
}

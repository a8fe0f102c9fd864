package dev.winnow.engine.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.engine.EngineException;
import com.google.common.collect.ForwardingMap;
import dev.winnow.core.model.Call;
import dev.winnow.engine.Reference;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Projection;
import dev.winnow.engine.transformer.Transformer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class OutOfMemoryTest {
  private static final int[] PROMPT = IntStream.range(0, 500).map(i -> i % 200).toArray();

  @Test
  void aPassWithoutMemoryHalvesTheNextOnes() {
    Path folder = Reference.FOLDER.resolve("llama");
    ModelConfig config = ModelConfig.read(folder, "llama");
    try (var model = new Transformer(folder, config, Precision.FP32, Transformer.Use.INFERENCE);
        var scheduler = new Scheduler(model, 64L << 20, 1)) {
      float[] expected = next(scheduler, null);
      assertThat(scheduler.usage().passes()).isOne();

      assertThatThrownBy(() -> next(scheduler, failing("CUDA out of memory. Tried to allocate")))
          .hasRootCauseInstanceOf(CancellationException.class);

      long before = scheduler.usage().passes();
      assertThat(next(scheduler, null)).containsExactly(expected, Offset.offset(1e-3f));
      assertThat(scheduler.usage().passes() - before).isEqualTo(2);
    }
  }

  @Test
  @Timeout(30)
  void anIdleModelFreesItsCacheAndGoesOnServing() throws InterruptedException {
    Path folder = Reference.FOLDER.resolve("llama");
    ModelConfig config = ModelConfig.read(folder, "llama");
    try (var model = new Transformer(folder, config, Precision.FP32, Transformer.Use.INFERENCE);
        var scheduler = new Scheduler(model, 64L << 20, 1, Duration.ofMillis(5))) {
      float[] expected = next(scheduler, null);
      while (scheduler.usage().cacheBytes() > 0) {
        Thread.sleep(5);
      }

      assertThat(next(scheduler, null)).containsExactly(expected, Offset.offset(1e-3f));
      assertThat(scheduler.usage().rows()).isEqualTo(2L * PROMPT.length);
    }
  }

  @Test
  void onlyLackOfMemoryShrinksAndNotForever() {
    var limit = new BatchLimit();
    assertThat(limit.shrinkAfter(new EngineException("shapes differ"))).isFalse();
    assertThat(IntStream.range(0, 9).filter(_ -> limit.shrinkAfter(new OutOfMemoryError())))
        .hasSize(6);
    assertThat(limit.rows()).isEqualTo(8);
  }

  private static float[] next(Scheduler scheduler, AdapterTensors adapter) {
    try (Continuations tree = scheduler.open(adapter, PROMPT, 0, Call.Priority.BATCH)) {
      return tree.next(new int[] {tree.prompt()})[0];
    }
  }

  /** An adapter that makes the pass fail in its first layer. */
  private static AdapterTensors failing(String message) {
    return new AdapterTensors(
        List.of(
            new ForwardingMap<Projection, AdapterTensors.Factors>() {
              @Override
              protected Map<Projection, AdapterTensors.Factors> delegate() {
                throw new EngineException(message);
              }
            }));
  }
}

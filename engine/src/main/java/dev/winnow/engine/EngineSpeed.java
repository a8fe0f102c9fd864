package dev.winnow.engine;

import ai.djl.ndarray.NDArray;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Together;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.serving.Continuations;
import dev.winnow.engine.serving.Scheduler;
import dev.winnow.engine.tensor.Operators;
import dev.winnow.engine.tensor.Scope;
import dev.winnow.engine.transformer.Linear;
import dev.winnow.engine.transformer.Transformer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Times the engine on the work of llama.cpp's {@code llama-batched-bench -pps}: one prompt of
 * random tokens, then several rows decoded after it.
 */
public final class EngineSpeed implements AutoCloseable {
  private static final int FULL_BATCH = 512;
  private static final int BATCHES = 6;
  private static final int SHORT_PROMPT = 128;
  private static final int MATRIX_SIDE = 2048;
  private static final int PRODUCTS = 50;

  private final int threads;
  private final Transformer transformer;
  private final Scheduler scheduler;
  private final SplittableRandom random = new SplittableRandom(1);

  /** Tokens a second. */
  public record Rates(double prefill, double decode) {}

  public EngineSpeed(Path folder, EngineSettings settings) {
    ModelConfig config = ModelConfig.read(folder, folder.toString());
    transformer = new Transformer(folder, config, settings.precision(), Transformer.Use.INFERENCE);
    threads = settings.threads();
    scheduler =
        new Scheduler(transformer, 2 * BATCHES * FULL_BATCH * transformer.bytesPerSlot(), threads);
  }

  public Rates measure(int promptTokens, int rows, int steps) {
    int vocabulary = transformer.config().vocabulary();
    int[] prompt = random.ints(promptTokens, 0, vocabulary).toArray();
    long start = System.nanoTime();
    try (Continuations tree = scheduler.open(null, prompt, rows * steps, Call.Priority.BATCH)) {
      tree.next(new int[] {tree.prompt()});
      long prefilled = System.nanoTime();
      int[] nodes = new int[rows];
      Arrays.fill(nodes, tree.prompt());
      for (int step = 0; step < steps; step++) {
        int[] tokens = random.ints(0, vocabulary).distinct().limit(rows).toArray();
        Arrays.setAll(nodes, row -> tree.add(nodes[row], tokens[row]));
        tree.next(nodes);
      }
      return new Rates(
          promptTokens * 1e9 / (prefilled - start),
          1e9 * rows * steps / (System.nanoTime() - prefilled));
    }
  }

  /** Operations a second in the layers' weights alone, while short prompts keep its passes full. */
  public double fullBatchRate() {
    ModelConfig config = transformer.config();
    List<int[]> prompts =
        Stream.generate(() -> random.ints(SHORT_PROMPT, 0, config.vocabulary()).toArray())
            .limit(BATCHES * FULL_BATCH / SHORT_PROMPT)
            .toList();
    long start = System.nanoTime();
    var _ = Together.map(prompts, this::read);
    return 2e9 * transformer.layerWeights() * BATCHES * FULL_BATCH / (System.nanoTime() - start);
  }

  /**
   * Operations a second in the fastest of some large matrix products. Call it last: its threads
   * slow later passes.
   */
  public double matrixRate() {
    Operators.useThreads(threads);
    try (Scope scope = Scope.inference()) {
      NDArray like = scope.like(transformer.precision());
      NDArray x = scope.call("zeros", scope.sizes(FULL_BATCH, MATRIX_SIDE), like);
      NDArray square = scope.call("zeros", scope.sizes(MATRIX_SIDE, MATRIX_SIDE), like);
      Linear linear = Linear.of(scope, square, null, Operators.packsWeights());
      long fastest = Long.MAX_VALUE;
      for (int product = 0; product < PRODUCTS; product++) {
        try (Scope temporary = scope.inner()) {
          long start = System.nanoTime();
          linear.apply(temporary, x);
          fastest = Math.min(fastest, System.nanoTime() - start);
        }
      }
      return 2e9 * FULL_BATCH * MATRIX_SIDE * MATRIX_SIDE / fastest;
    }
  }

  private float[][] read(int[] prompt) {
    try (Continuations tree = scheduler.open(null, prompt, 0, Call.Priority.BATCH)) {
      return tree.next(new int[] {tree.prompt()});
    }
  }

  @Override
  public void close() {
    scheduler.close();
    transformer.close();
  }
}

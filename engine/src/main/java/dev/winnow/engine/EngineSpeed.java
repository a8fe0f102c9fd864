package dev.winnow.engine;

import dev.winnow.core.model.Call;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.serving.Continuations;
import dev.winnow.engine.serving.Scheduler;
import dev.winnow.engine.transformer.Transformer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Times the engine on the work of llama.cpp's {@code llama-batched-bench -pps}: one prompt of
 * random tokens, then several rows decoded after it.
 */
public final class EngineSpeed implements AutoCloseable {
  private final Transformer transformer;
  private final Scheduler scheduler;
  private final SplittableRandom random = new SplittableRandom(1);

  /** Tokens a second. */
  public record Rates(double prefill, double decode) {}

  public EngineSpeed(Path folder, EngineSettings settings) {
    ModelConfig config = ModelConfig.read(folder, folder.toString());
    transformer = new Transformer(folder, config, settings.precision(), Transformer.Use.INFERENCE);
    scheduler = new Scheduler(transformer, 0, settings.threads());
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

  @Override
  public void close() {
    scheduler.close();
    transformer.close();
  }
}

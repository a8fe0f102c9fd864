package dev.winnow.engine.training;

import dev.winnow.core.BadInputException;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.Sample;
import dev.winnow.engine.EngineSettings;
import dev.winnow.engine.Hardware;
import dev.winnow.engine.adapter.Fusion;
import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.serving.Lanes;
import dev.winnow.engine.tensor.Scope;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Transformer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.ToDoubleFunction;

/** Losses and gradients of LoRA adapters over one base model. Each lane takes whole documents. */
public final class Trainer implements AutoCloseable {

  private final Transformer transformer;
  private final Tokenizer tokenizer;
  private final Lanes lanes;
  private final long laneBytes;

  /** The mean loss of a batch's samples, and its gradient. */
  public record Gradient(double loss, Lora values) {}

  public Trainer(Path folder, ModelConfig config, EngineSettings settings) {
    this(folder, config, settings, freeBytes(config, settings));
  }

  /** A pass that would need more than its lane's share of the bytes is checkpointed. */
  Trainer(Path folder, ModelConfig config, EngineSettings settings, long freeBytes) {
    tokenizer = Tokenizer.read(folder);
    transformer = new Transformer(folder, config, settings.precision(), Transformer.Use.TRAINING);
    lanes = new Lanes(settings.threads());
    laneBytes = freeBytes / lanes.count();
  }

  /** Each document is the list of its samples. */
  public Gradient gradient(Lora lora, List<List<Sample>> documents, Objective objective) {
    try (Scope scope = Scope.recording();
        Scope temporary = Scope.inference()) {
      ModelConfig config = transformer.config();
      AdapterTensors leaves = Fusion.fuse(lora, config, temporary, x -> scope.call("leaf", x));
      double loss =
          meanLoss(
              leaves,
              documents,
              objective,
              run -> fits(run.tree()) ? run.whole() : run.checkpointed());
      Lora values =
          Fusion.gradients(lora, config, leaves, x -> scope.toArray(scope.call("gradient", x)));
      float samples = samples(documents);
      for (float[] matrix : values.matrices()) {
        for (int i = 0; i < matrix.length; i++) {
          matrix[i] /= samples;
        }
      }
      return new Gradient(loss, values);
    }
  }

  /** The mean negative log-likelihood of the samples' completions. */
  public double loss(Lora lora, List<List<Sample>> documents) {
    AdapterTensors adapter = Fusion.forInference(lora, transformer);
    return meanLoss(adapter, documents, Objective.SFT, Backpropagation::measure);
  }

  @Override
  public void close() {
    lanes.close();
    transformer.close();
  }

  private double meanLoss(
      AdapterTensors adapter,
      List<List<Sample>> documents,
      Objective objective,
      ToDoubleFunction<Backpropagation> run) {
    // Longest first, so that the lanes finish together.
    List<Backpropagation> passes =
        documents.stream()
            .map(samples -> new Backpropagation(transformer, adapter, tree(samples, objective)))
            .sorted(Comparator.comparingInt(pass -> -pass.tree().tokens().size()))
            .toList();
    var total = new DoubleAdder();
    lanes.runAll(passes, pass -> total.add(run.applyAsDouble(pass)));
    return total.sum() / samples(documents);
  }

  private SampleTree tree(List<Sample> samples, Objective objective) {
    ModelConfig config = transformer.config();
    SampleTree tree = new SampleTree(samples, objective, tokenizer, config.vocabulary());
    if (tree.longest() > config.contextTokens()) {
      throw new BadInputException(
          "A training sample has %,d tokens, and the model holds %,d. Split the longest texts."
              .formatted(tree.longest(), config.contextTokens()));
    }
    return tree;
  }

  /** Whether what autograd keeps of every layer fits the lane. */
  private boolean fits(SampleTree tree) {
    ModelConfig config = transformer.config();
    long rows = tree.tokens().size();
    long valuesPerRow = 20L * config.hidden() + 4L * config.intermediate() + rows * config.heads();
    return config.layers() * rows * valuesPerRow * transformer.precision().bytes() < laneBytes;
  }

  private static int samples(List<List<Sample>> documents) {
    return documents.stream().mapToInt(List::size).sum();
  }

  private static long freeBytes(ModelConfig config, EngineSettings settings) {
    long memory = Hardware.deviceMemoryBytes();
    return (memory - config.parameters() * settings.precision().bytes()) / 3;
  }
}

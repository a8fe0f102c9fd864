package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Operators;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.engine.tensor.Scope;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A Llama, Qwen2 or Qwen3 model on the device. It never changes, so threads may run passes at once.
 */
public final class Transformer implements AutoCloseable {
  /** What the weights are laid out for. */
  public enum Use {
    INFERENCE,
    TRAINING
  }

  private final Scope scope;
  private final ModelConfig config;
  private final Precision precision;
  private final Weights weights;
  private final Constants constants;

  /** The small tensors that operators take their settings from. */
  record Constants(
      NDArray like,
      NDArray epsilon,
      NDArray frequencies,
      NDArray headCounts,
      NDArray headsPerKey,
      List<NDArray> layerNumbers) {}

  public Transformer(Path folder, ModelConfig config, Precision precision, Use use) {
    this.config = config;
    this.precision = precision;
    // A backward pass cannot use tensors that were made for inference.
    scope = use == Use.TRAINING ? Scope.recording() : Scope.inference();
    float[] frequencies = config.rope().frequencies(config.headSize());
    constants =
        new Constants(
            scope.like(precision),
            scope.floats(new float[] {(float) config.normEpsilon()}, 1),
            scope.floats(frequencies, frequencies.length),
            scope.sizes(config.heads(), config.keyValueHeads(), config.keyValueHeads()),
            scope.sizes(config.heads() / config.keyValueHeads()),
            IntStream.range(0, config.layers()).mapToObj(scope::sizes).toList());
    boolean packed = use == Use.INFERENCE && Operators.packsWeights();
    try {
      weights = WeightLoader.load(folder, config, scope, constants.like(), packed);
    } catch (RuntimeException e) {
      scope.close();
      throw e;
    }
  }

  private Transformer(Transformer base, Scope scope, Weights weights) {
    this.scope = scope;
    this.weights = weights;
    config = base.config;
    precision = base.precision;
    constants = base.constants;
  }

  /**
   * This model with the adapter in its weights, unless rounding would weaken the adapter. It shares
   * the other tensors, so close it first.
   */
  public Optional<Transformer> merged(AdapterTensors adapter) {
    Scope owner = scope.inner();
    Optional<Weights> sums = Optional.empty();
    try {
      sums = Merging.merge(owner, weights, adapter);
    } finally {
      if (sums.isEmpty()) {
        owner.close();
      }
    }
    return sums.map(merged -> new Transformer(this, owner, merged));
  }

  /**
   * The number of weights in the layers' matrices, which is the most that {@link #merged} copies.
   */
  public long layerWeights() {
    return Arrays.stream(Projection.values())
        .flatMap(projection -> projection.parts(config, 0).stream())
        .mapToLong(part -> (long) config.layers() * part.inputs() * part.outputs())
        .sum();
  }

  public ModelConfig config() {
    return config;
  }

  public Precision precision() {
    return precision;
  }

  public long bytesPerSlot() {
    return Slots.valuesPerSlot(config) * precision.bytes();
  }

  /** The caller closes them. */
  public Slots newSlots(int capacity) {
    return new Slots(config, constants.like(), capacity);
  }

  /** Prepares a pass over the trees, whose tensors belong to the scope. */
  public Pass pass(Scope into, List<TreeRows> trees) {
    return new Pass(into, weights, constants, trees);
  }

  /** From final states of [rows, hidden] to the next token's log-probs, [rows, vocabulary]. */
  public NDArray logProbs(Scope into, NDArray states) {
    return into.call("log_softmax", weights.head().apply(into, states));
  }

  @Override
  public void close() {
    scope.close();
  }
}

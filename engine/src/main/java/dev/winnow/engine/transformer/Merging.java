package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.tensor.Scope;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds an adapter to copies of the matrices that it changes. */
final class Merging {
  /** Rounding to bf16 swallows an update that is much smaller than its weight. */
  private static final double LEAST_KEPT = 0.99;

  private final Scope owner;
  private double made;
  private double due;

  private Merging(Scope owner) {
    this.owner = owner;
  }

  /** Empty if the sums would lose some of the adapter. The scope owns the copies. */
  static Optional<Weights> merge(Scope owner, Weights base, AdapterTensors adapter) {
    var merging = new Merging(owner);
    List<Weights.Layer> layers = new ArrayList<>();
    for (Weights.Layer layer : base.layers()) {
      Map<Projection, Linear> projections = new EnumMap<>(layer.projections());
      adapter
          .layers()
          .get(layers.size())
          .forEach(
              (projection, factors) ->
                  projections.computeIfPresent(projection, (_, old) -> merging.sum(old, factors)));
      layers.add(layer.with(projections));
    }
    return merging.made >= LEAST_KEPT * merging.due
        ? Optional.of(new Weights(base.embedding(), layers, base.finalNorm(), base.head()))
        : Optional.empty();
  }

  private Linear sum(Linear base, AdapterTensors.Factors factors) {
    try (Scope temporary = owner.inner()) {
      NDArray weight = base.unpacked(temporary);
      NDArray sum = temporary.call("merge", weight, factors.a(), factors.b());
      float[] step =
          temporary.toArray(temporary.call("merged_step", sum, weight, factors.a(), factors.b()));
      made += step[0];
      due += step[1];
      return Linear.of(owner, sum, base.bias(), base.packed());
    }
  }
}

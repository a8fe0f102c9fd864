package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.tensor.Scope;
import org.jspecify.annotations.Nullable;

/** A weight of [outputs, inputs], which may be packed for oneDNN. */
public record Linear(NDArray weight, @Nullable NDArray bias, boolean packed) {
  /** The scope takes the weight over. */
  public static Linear of(Scope owner, NDArray weight, @Nullable NDArray bias, boolean packed) {
    if (!packed) {
      return new Linear(owner.keep(weight), bias, false);
    }
    try (weight) {
      return new Linear(owner.call("pack", weight), bias, true);
    }
  }

  public NDArray apply(Scope scope, NDArray x) {
    NDArray y = scope.call(packed ? "linear_packed" : "linear", x, weight);
    return bias == null ? y : scope.call("add", y, bias);
  }

  NDArray unpacked(Scope into) {
    return packed ? into.call("unpack", weight) : weight;
  }
}

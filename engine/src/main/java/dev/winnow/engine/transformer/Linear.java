package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.tensor.Scope;
import org.jspecify.annotations.Nullable;

/** A weight of [outputs, inputs], which may be packed for oneDNN. */
record Linear(NDArray weight, @Nullable NDArray bias, boolean packed) {
  NDArray apply(Scope scope, NDArray x) {
    NDArray y = scope.call(packed ? "linear_packed" : "linear", x, weight);
    return bias == null ? y : scope.call("add", y, bias);
  }
}

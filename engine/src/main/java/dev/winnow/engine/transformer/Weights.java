package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A checkpoint's tensors on the device. */
record Weights(NDArray embedding, List<Layer> layers, NDArray finalNorm, Linear head) {
  /** The norms of queries and keys are Qwen3's. */
  record Layer(
      NDArray attentionNorm,
      @Nullable NDArray queryNorm,
      @Nullable NDArray keyNorm,
      NDArray mlpNorm,
      Map<Projection, Linear> projections) {
    Layer with(Map<Projection, Linear> others) {
      return new Layer(attentionNorm, queryNorm, keyNorm, mlpNorm, others);
    }
  }
}

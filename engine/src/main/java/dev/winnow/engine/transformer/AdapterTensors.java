package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import java.util.List;
import java.util.Map;

/** A LoRA adapter on the device, fused as the projections are. It equals only itself. */
public final class AdapterTensors {
  private final List<Map<Projection, Factors>> layers;

  /** The update is {@code b × a}, with a of [rank, inputs] and b of [outputs, rank], scaled. */
  public record Factors(NDArray a, NDArray b) {}

  public AdapterTensors(List<Map<Projection, Factors>> layers) {
    this.layers = List.copyOf(layers);
  }

  public List<Map<Projection, Factors>> layers() {
    return layers;
  }
}

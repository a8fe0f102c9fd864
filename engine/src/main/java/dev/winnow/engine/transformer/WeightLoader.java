package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import dev.winnow.core.BadInputException;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.checkpoint.Safetensors;
import dev.winnow.engine.checkpoint.StoredTensor;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.engine.tensor.Scope;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Copies a checkpoint to the device, a matrix at a time, and checks each against the config. */
final class WeightLoader {
  private static final String EMBEDDING = "model.embed_tokens";

  private final Path folder;
  private final ModelConfig config;
  private final Map<String, StoredTensor> tensors;
  private final Scope scope;
  private final NDArray like;
  private final NDArray fp32;
  private final boolean packed;

  private WeightLoader(
      Path folder, ModelConfig config, Arena arena, Scope scope, NDArray like, boolean packed) {
    this.folder = folder;
    this.config = config;
    this.tensors = Safetensors.mapCheckpoint(folder, arena);
    this.scope = scope;
    this.like = like;
    this.fp32 = scope.like(Precision.FP32);
    this.packed = packed;
  }

  /** The scope owns the weights. */
  static Weights load(Path folder, ModelConfig config, Scope scope, NDArray like, boolean packed) {
    try (Arena arena = Arena.ofConfined()) {
      return new WeightLoader(folder, config, arena, scope, like, packed).weights();
    }
  }

  private Weights weights() {
    NDArray embedding =
        scope.load(
            List.of(stored(EMBEDDING + ".weight", config.vocabulary(), config.hidden())), like);
    String head = config.tiedEmbeddings() ? EMBEDDING : "lm_head";
    return new Weights(
        embedding,
        IntStream.range(0, config.layers()).mapToObj(this::layer).toList(),
        norm("model.norm"),
        config.tiedEmbeddings() && !packed
            ? new Linear(embedding, null, false)
            : linear(List.of(new Projection.Part(head, config.vocabulary(), config.hidden()))));
  }

  private Weights.Layer layer(int index) {
    Map<Projection, Linear> projections = new EnumMap<>(Projection.class);
    for (Projection projection : Projection.values()) {
      projections.put(projection, linear(projection.parts(config, index)));
    }
    String prefix = Projection.prefix(index);
    return new Weights.Layer(
        norm(prefix + "input_layernorm"),
        headNorm(prefix + "self_attn.q_norm.weight"),
        headNorm(prefix + "self_attn.k_norm.weight"),
        norm(prefix + "post_attention_layernorm"),
        projections);
  }

  private Linear linear(List<Projection.Part> parts) {
    NDArray weight =
        scope.load(
            parts.stream().map(p -> stored(p.name() + ".weight", p.outputs(), p.inputs())).toList(),
            like);
    NDArray bias = null;
    if (tensors.containsKey(parts.getFirst().name() + ".bias")) {
      bias =
          scope.load(
              parts.stream().map(p -> stored(p.name() + ".bias", p.outputs())).toList(), like);
    }
    return Linear.of(scope, weight, bias, packed);
  }

  private NDArray norm(String name) {
    return scope.load(List.of(stored(name + ".weight", config.hidden())), fp32);
  }

  private @Nullable NDArray headNorm(String name) {
    return tensors.containsKey(name)
        ? scope.load(List.of(stored(name, config.headSize())), fp32)
        : null;
  }

  private StoredTensor stored(String name, long... shape) {
    StoredTensor tensor = tensors.get(name);
    List<Long> expected = LongStream.of(shape).boxed().toList();
    if (tensor == null || !tensor.shape().equals(expected)) {
      throw new BadInputException(
          "%s has no tensor %s of the shape %s that its config.json implies. Get the model again."
              .formatted(folder, name, expected));
    }
    return tensor;
  }
}

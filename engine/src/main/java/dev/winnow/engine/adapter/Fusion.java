package dev.winnow.engine.adapter;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Scope;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Projection;
import dev.winnow.engine.transformer.Transformer;
import java.lang.ref.Cleaner;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Lays an adapter out as the transformer's fused projections need it: the a matrices of a
 * projection stacked, and its b matrices along the diagonal of one.
 */
public final class Fusion {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Lora lora;
  private final List<Block> blocks = new ArrayList<>();
  private int rank;
  private int inputs;
  private int outputs;

  /** Where one update lies in the fused matrices. */
  private record Block(Lora.Update update, int firstRank, int firstOutput) {}

  private Fusion(Lora lora, List<Projection.Part> parts) {
    this.lora = lora;
    for (Projection.Part part : parts) {
      Lora.Update update = lora.updates().get(part.name());
      if (update != null) {
        blocks.add(new Block(update, rank, outputs));
        rank += lora.rank();
      }
      inputs = part.inputs();
      outputs += part.outputs();
    }
  }

  /**
   * Copies the adapter to the device until nothing refers to it any more: cached trees and running
   * passes may use an adapter after its model has let go of it.
   */
  public static AdapterTensors forInference(Lora lora, Transformer transformer) {
    Scope owner = Scope.inference();
    try (Scope temporary = owner.inner()) {
      NDArray like = temporary.like(transformer.precision());
      AdapterTensors tensors =
          fuse(lora, transformer.config(), temporary, x -> owner.call("copy_as", x, like));
      CLEANER.register(tensors, owner::close);
      return tensors;
    }
  }

  /**
   * Copies the adapter to the device.
   *
   * @param finish turns each fp32 tensor into the one to keep
   */
  public static AdapterTensors fuse(
      Lora lora, ModelConfig config, Scope scope, UnaryOperator<NDArray> finish) {
    List<Map<Projection, AdapterTensors.Factors>> layers = new ArrayList<>();
    for (int layer = 0; layer < config.layers(); layer++) {
      Map<Projection, AdapterTensors.Factors> factors = new EnumMap<>(Projection.class);
      for (Projection projection : Projection.values()) {
        Fusion fusion = new Fusion(lora, projection.parts(config, layer));
        if (fusion.rank > 0) {
          factors.put(projection, fusion.factors(scope, finish));
        }
      }
      layers.add(factors);
    }
    return new AdapterTensors(layers);
  }

  /** The gradient of each of the adapter's numbers, from those of its fused tensors. */
  public static Lora gradients(
      Lora lora, ModelConfig config, AdapterTensors fused, Function<NDArray, float[]> gradient) {
    Lora gradients = lora.zeros();
    for (int layer = 0; layer < config.layers(); layer++) {
      for (var entry : fused.layers().get(layer).entrySet()) {
        new Fusion(gradients, entry.getKey().parts(config, layer))
            .split(gradient.apply(entry.getValue().a()), gradient.apply(entry.getValue().b()));
      }
    }
    return gradients;
  }

  private AdapterTensors.Factors factors(Scope scope, UnaryOperator<NDArray> finish) {
    float[] a = new float[rank * inputs];
    float[] b = new float[outputs * rank];
    for (Block block : blocks) {
      Lora.Update update = block.update();
      System.arraycopy(update.a(), 0, a, block.firstRank() * inputs, update.a().length);
      for (int i = 0; i < update.b().length; i++) {
        b[fusedIndex(block, i)] = (float) lora.scale() * update.b()[i];
      }
    }
    return new AdapterTensors.Factors(
        finish.apply(scope.floats(a, rank, inputs)), finish.apply(scope.floats(b, outputs, rank)));
  }

  private void split(float[] a, float[] b) {
    for (Block block : blocks) {
      Lora.Update update = block.update();
      System.arraycopy(a, block.firstRank() * inputs, update.a(), 0, update.a().length);
      for (int i = 0; i < update.b().length; i++) {
        update.b()[i] = (float) lora.scale() * b[fusedIndex(block, i)];
      }
    }
  }

  private int fusedIndex(Block block, int index) {
    return (block.firstOutput() + index / lora.rank()) * rank
        + block.firstRank()
        + index % lora.rank();
  }
}

package dev.winnow.engine.adapter;

import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.transformer.Projection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A LoRA adapter's numbers. It adds {@code scale × b × a} to each matrix that it names.
 *
 * @param updates by the matrix's name in the checkpoint, without {@code .weight}
 */
public record Lora(int rank, double scale, SequencedMap<String, Update> updates) {
  /** Row-major: a is [rank, inputs] and b is [outputs, rank]. Training changes them in place. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Update(float[] a, float[] b) {}

  /** An adapter that changes nothing yet, drawn as PEFT draws it. */
  public static Lora initial(
      ModelConfig config, Predicate<String> targets, int rank, double scale, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    SequencedMap<String, Update> updates = new TreeMap<>();
    for (Projection.Part part : parts(config)) {
      if (targets.test(part.name())) {
        float bound = (float) (1 / Math.sqrt(part.inputs()));
        float[] a = new float[rank * part.inputs()];
        for (int i = 0; i < a.length; i++) {
          a[i] = random.nextFloat(-bound, bound);
        }
        updates.put(part.name(), new Update(a, new float[part.outputs() * rank]));
      }
    }
    return new Lora(rank, scale, updates);
  }

  /** An adapter of the same shape that is 0 throughout, to hold gradients or their averages. */
  public Lora zeros() {
    SequencedMap<String, Update> zeros = new TreeMap<>();
    for (Map.Entry<String, Update> entry : updates.entrySet()) {
      Update update = entry.getValue();
      zeros.put(
          entry.getKey(), new Update(new float[update.a().length], new float[update.b().length]));
    }
    return new Lora(rank, scale, zeros);
  }

  /** Every matrix, in an order that adapters of one shape share. */
  public List<float[]> matrices() {
    return updates.values().stream().flatMap(u -> Stream.of(u.a(), u.b())).toList();
  }

  /** The matrices of a checkpoint that an adapter may name. */
  static List<Projection.Part> parts(ModelConfig config) {
    List<Projection.Part> parts = new ArrayList<>();
    for (int layer = 0; layer < config.layers(); layer++) {
      for (Projection projection : Projection.values()) {
        parts.addAll(projection.parts(config, layer));
      }
    }
    return parts;
  }
}

package dev.winnow.engine.training;

import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.checkpoint.Safetensors;
import dev.winnow.engine.checkpoint.StoredTensor;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * AdamW over an adapter, with the gradient's norm clipped. DJL's optimizers keep their averages to
 * themselves, and a run could not resume exactly without them.
 */
public final class AdamW {
  private static final float BETA1 = 0.9f;
  private static final float BETA2 = 0.99f;
  private static final float EPSILON = 1e-8f;
  private static final double DECAY = 0.01;
  private static final double LARGEST_NORM = 4;

  private final List<float[]> weights;
  private final List<float[]> means;
  private final List<float[]> squares;

  /** Steps change the adapter in place. */
  public AdamW(Lora lora) {
    weights = lora.matrices();
    means = lora.zeros().matrices();
    squares = lora.zeros().matrices();
  }

  /**
   * Takes a step, counted from 1.
   *
   * @return the gradient's norm; if that is not finite, nothing has changed
   */
  public double step(int step, double learningRate, Lora gradient) {
    List<float[]> gradients = gradient.matrices();
    double norm = norm(gradients);
    if (!Double.isFinite(norm)) {
      return norm;
    }
    float clip = (float) Math.min(1, LARGEST_NORM / norm);
    float rate = (float) (learningRate / (1 - Math.pow(BETA1, step)));
    float unbias = (float) (1 / (1 - Math.pow(BETA2, step)));
    float kept = (float) (1 - learningRate * DECAY);
    for (int m = 0; m < weights.size(); m++) {
      float[] weight = weights.get(m);
      float[] mean = means.get(m);
      float[] square = squares.get(m);
      float[] slope = gradients.get(m);
      for (int i = 0; i < weight.length; i++) {
        float g = clip * slope[i];
        mean[i] = BETA1 * mean[i] + (1 - BETA1) * g;
        square[i] = BETA2 * square[i] + (1 - BETA2) * g * g;
        weight[i] =
            kept * weight[i] - rate * mean[i] / ((float) Math.sqrt(unbias * square[i]) + EPSILON);
      }
    }
    return norm;
  }

  /** The weights and both averages, unrounded. */
  public byte[] checkpoint() {
    Map<String, StoredTensor> tensors = new TreeMap<>();
    List<float[]> state = state();
    for (int i = 0; i < state.size(); i++) {
      List<Long> shape = List.of((long) state.get(i).length);
      tensors.put(Integer.toString(i), StoredTensor.of(StoredTensor.Type.F32, shape, state.get(i)));
    }
    return Safetensors.toBytes(tensors);
  }

  public void restore(byte[] checkpoint) {
    List<float[]> state = state();
    Safetensors.read(MemorySegment.ofArray(checkpoint), "The training checkpoint")
        .forEach(
            (index, tensor) ->
                MemorySegment.ofArray(state.get(Integer.parseInt(index))).copyFrom(tensor.bytes()));
  }

  private List<float[]> state() {
    return Stream.of(weights, means, squares).flatMap(List::stream).toList();
  }

  private static double norm(List<float[]> matrices) {
    double sum = 0;
    for (float[] matrix : matrices) {
      for (float value : matrix) {
        sum += (double) value * value;
      }
    }
    return Math.sqrt(sum);
  }
}

package dev.winnow.engine.checkpoint;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;

/** A tensor's bytes as a safetensors file holds them: row-major and little-endian. */
public record StoredTensor(Type type, List<Long> shape, MemorySegment bytes) {
  /** The element types that Winnow reads, under their safetensors names. */
  public enum Type {
    F32,
    F16,
    BF16;

    public int bytes() {
      return this == F32 ? 4 : 2;
    }
  }

  /** Rounds the values to the type. */
  public static StoredTensor of(Type type, List<Long> shape, float[] values) {
    if (type == Type.F32) {
      return new StoredTensor(type, shape, MemorySegment.ofArray(values));
    }
    short[] halves = new short[values.length];
    for (int i = 0; i < halves.length; i++) {
      halves[i] = type == Type.F16 ? Float.floatToFloat16(values[i]) : toBfloat16(values[i]);
    }
    return new StoredTensor(type, shape, MemorySegment.ofArray(halves));
  }

  public float[] floats() {
    if (type == Type.F32) {
      return bytes.toArray(JAVA_FLOAT_UNALIGNED);
    }
    short[] halves = bytes.toArray(JAVA_SHORT_UNALIGNED);
    float[] values = new float[halves.length];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          type == Type.F16
              ? Float.float16ToFloat(halves[i])
              : Float.intBitsToFloat(halves[i] << 16);
    }
    return values;
  }

  /** Rounds to the nearest, ties to even. */
  private static short toBfloat16(float value) {
    int bits = Float.floatToIntBits(value);
    return (short) ((bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
  }
}

package dev.winnow.engine.tensor;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import dev.winnow.engine.checkpoint.StoredTensor;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs operators and owns the tensors that they make, until it is closed. One thread uses a scope
 * at a time; its tensors may be read from any.
 *
 * <p>Never ask DJL for the data type of a tensor from here: bf16 is unknown to it.
 */
public final class Scope implements AutoCloseable {
  private static final long LARGEST_BUFFER = 1L << 30;

  private final Operators operators = Operators.shared();
  private final NDManager manager = operators.engine().newBaseManager(Device.cpu());
  // DJL takes the operator from the name of the first argument, and gives results to its manager.
  private final NDArray selector = manager.create(new Shape(0));
  private final boolean gradients;

  private Scope(boolean gradients) {
    this.gradients = gradients;
  }

  public static Scope inference() {
    return new Scope(false);
  }

  /** A scope whose operators are recorded for a backward pass. */
  public static Scope recording() {
    return new Scope(true);
  }

  /** A scope of the same kind, for tensors that can be freed sooner. */
  public Scope inner() {
    return new Scope(gradients);
  }

  /** Runs a method of {@code operators.torchscript}. */
  public NDArray call(String operator, NDArray... arguments) {
    return callAll(operator, arguments).getFirst();
  }

  public NDArray call(String operator, NDList arguments) {
    return call(operator, arguments.toArray(NDArray[]::new));
  }

  public NDList callAll(String operator, NDArray... arguments) {
    selector.setName("module_method:" + operator);
    NDList all = new NDList(arguments.length + 1);
    all.add(selector);
    all.addAll(Arrays.asList(arguments));
    return operators.run(all, gradients);
  }

  /** Arguments that an operator receives as one list. Lists of one call need different names. */
  public NDList list(String name, List<NDArray> tensors) {
    NDList list = new NDList(tensors.stream().map(tensor -> call("alias", tensor)).toList());
    list.forEach(alias -> alias.setName(name + "[]"));
    return list;
  }

  /** Joins along the first dimension. */
  public NDArray concat(List<NDArray> parts) {
    return parts.size() == 1 ? parts.getFirst() : call("concat", list("parts", parts));
  }

  /** Takes over a tensor of another scope. */
  public NDArray keep(NDArray tensor) {
    tensor.attach(manager);
    return tensor;
  }

  /** Sizes and offsets for an operator. They stay on the CPU, where it reads them. */
  public NDArray sizes(int... values) {
    return longs(values, false);
  }

  public NDArray indexes(int... values) {
    return longs(values, true);
  }

  public NDArray floats(float[] values, long... shape) {
    return copy(MemorySegment.ofArray(values), new Shape(shape), DataType.FLOAT32, true);
  }

  public NDArray booleans(byte[] values, long... shape) {
    return copy(MemorySegment.ofArray(values), new Shape(shape), DataType.BOOLEAN, true);
  }

  /** An empty tensor that tells operators the type and the device to make others in. */
  public NDArray like(Precision precision) {
    return call("convert", floats(new float[1], 1), sizes(precision.torchType()));
  }

  /** Copies mapped tensors to the device, joined along their first dimension. */
  public NDArray load(List<StoredTensor> tensors, NDArray like) {
    try (Scope temporary = inner()) {
      List<NDArray> parts = new ArrayList<>();
      for (StoredTensor tensor : tensors) {
        // A buffer holds less than 2 GB, and the largest embeddings more.
        long rows = tensor.shape().getFirst();
        long rowBytes = tensor.bytes().byteSize() / rows;
        long step = LARGEST_BUFFER / rowBytes;
        for (long row = 0; row < rows; row += step) {
          long[] shape = tensor.shape().stream().mapToLong(size -> size).toArray();
          shape[0] = Math.min(step, rows - row);
          MemorySegment bytes = tensor.bytes().asSlice(row * rowBytes, shape[0] * rowBytes);
          parts.add(temporary.load(bytes, tensor.type(), new Shape(shape), like));
        }
      }
      return keep(temporary.concat(parts));
    }
  }

  /** The values of a contiguous fp32 tensor of this scope, valid until the scope closes. */
  public FloatBuffer read(NDArray tensor) {
    return call("to_cpu", tensor).toByteBuffer(true).asFloatBuffer();
  }

  public float[] toArray(NDArray tensor) {
    FloatBuffer buffer = read(tensor);
    float[] values = new float[buffer.remaining()];
    buffer.get(values);
    return values;
  }

  @Override
  public void close() {
    manager.close();
  }

  private NDArray longs(int[] values, boolean toDevice) {
    long[] longs = Arrays.stream(values).asLongStream().toArray();
    return copy(MemorySegment.ofArray(longs), new Shape(longs.length), DataType.INT64, toDevice);
  }

  private NDArray load(MemorySegment bytes, StoredTensor.Type type, Shape shape, NDArray like) {
    DataType raw = type == StoredTensor.Type.F32 ? DataType.FLOAT32 : DataType.FLOAT16;
    NDArray view = manager.create(bytes.asByteBuffer(), shape, raw);
    return call(type == StoredTensor.Type.BF16 ? "copy_bf16_as" : "copy_as", view, like);
  }

  /**
   * DJL's own tensors borrow a direct buffer, which only a garbage collection frees, and which the
   * backward pass may read after that. A copy in libtorch's memory has neither fault.
   */
  private NDArray copy(MemorySegment values, Shape shape, DataType type, boolean toDevice) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment direct =
          arena.allocateFrom(
              ValueLayout.JAVA_BYTE, values, ValueLayout.JAVA_BYTE, 0, values.byteSize());
      var buffer = direct.asByteBuffer().order(ByteOrder.nativeOrder());
      try (NDArray view = manager.create(buffer, shape, type)) {
        boolean gpu = toDevice && operators.device().isGpu();
        return call(gpu ? "to_gpu" : "copy", view);
      }
    }
  }
}

package dev.winnow.engine.transformer;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Scope;
import java.util.Arrays;
import java.util.List;

/**
 * What passes have computed for the nodes of one tree, at a slot for each node. It holds the final
 * states beside the keys and values, so any node's next token can be read without another pass.
 */
public final class Slots implements AutoCloseable {
  private final Scope scope = Scope.inference();
  private final int capacity;
  // [layers, 2, key heads, capacity, head size]
  private final NDArray keysAndValues;
  // [capacity, hidden]
  private final NDArray states;
  // Slots from here on have never been written.
  private int written;

  Slots(ModelConfig config, NDArray like, int capacity) {
    this.capacity = capacity;
    NDArray shape =
        scope.sizes(config.layers(), 2, config.keyValueHeads(), capacity, config.headSize());
    keysAndValues = scope.call("empty", shape, like);
    states = scope.call("empty", scope.sizes(capacity, config.hidden()), like);
  }

  static long valuesPerSlot(ModelConfig config) {
    return 2L * config.layers() * config.keyValueHeads() * config.headSize() + config.hidden();
  }

  public int capacity() {
    return capacity;
  }

  /** Fills the first slots with those of a path in the source, which may be this. */
  public void copyPath(Slots source, int[] path) {
    written = Math.max(written, path.length);
    int inPlace = 0;
    while (inPlace < path.length && path[inPlace] == inPlace) {
      inPlace++;
    }
    try (Scope temporary = scope.inner()) {
      NDArray count = temporary.sizes(inPlace);
      for (int i = 0; i < 2; i++) {
        NDArray to = tensors().get(i);
        NDArray from = source.tensors().get(i);
        if (!equals(source)) {
          temporary.call("copy_slots", to, from, count);
        }
        if (inPlace < path.length) {
          NDArray rest = temporary.indexes(Arrays.copyOfRange(path, inPlace, path.length));
          temporary.call("move_slots", to, from, rest, count);
        }
      }
    }
  }

  /** The final states of the nodes, as [nodes, hidden]. */
  public NDArray states(Scope into, int[] nodes) {
    return into.call("rows", states, into.indexes(nodes));
  }

  /**
   * Readies the slots for a pass that fills them up to one number and attends up to another. A
   * masked slot still takes part with a weight of 0, which would not cancel a NaN.
   */
  void pad(Scope into, int filled, int attended) {
    int first = Math.max(written, filled);
    if (first < attended) {
      into.call("clear_slots", keysAndValues, into.sizes(first, attended - first));
    }
    written = Math.max(written, attended);
  }

  NDArray states() {
    return states;
  }

  NDArray keysAndValues() {
    return keysAndValues;
  }

  private List<NDArray> tensors() {
    return List.of(keysAndValues, states);
  }

  @Override
  public void close() {
    scope.close();
  }
}

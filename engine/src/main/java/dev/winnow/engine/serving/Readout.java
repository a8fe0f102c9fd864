package dev.winnow.engine.serving;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.tensor.Scope;
import dev.winnow.engine.transformer.Transformer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Answers reads. Logits are wide, so only the nodes read get them, a bounded number at a time. */
final class Readout {
  private static final int MOST_ROWS = 128;

  private Readout() {}

  /** A stretch of a read's nodes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Part(Read read, float[][] result, int from, int to) {}

  static void answer(Transformer transformer, List<Read> reads) {
    List<Part> parts = new ArrayList<>();
    int rows = 0;
    for (Read read : reads) {
      float[][] result = new float[read.nodes.length][];
      int from = 0;
      while (from < result.length) {
        int to = Math.min(result.length, from + MOST_ROWS - rows);
        parts.add(new Part(read, result, from, to));
        rows += to - from;
        from = to;
        if (rows == MOST_ROWS) {
          fill(transformer, parts);
          parts.clear();
          rows = 0;
        }
      }
    }
    if (rows > 0) {
      fill(transformer, parts);
    }
  }

  private static void fill(Transformer transformer, List<Part> parts) {
    try (Scope scope = Scope.inference()) {
      List<NDArray> states = new ArrayList<>();
      for (Part part : parts) {
        int[] nodes = Arrays.copyOfRange(part.read().nodes, part.from(), part.to());
        states.add(part.read().tree.slots().states(scope, nodes));
      }
      FloatBuffer logProbs = scope.read(transformer.logProbs(scope, scope.concat(states)));
      int vocabulary = transformer.config().vocabulary();
      int offset = 0;
      for (Part part : parts) {
        int[] targets = part.read().targets;
        for (int i = part.from(); i < part.to(); i++, offset += vocabulary) {
          part.result()[i] = new float[targets == null ? vocabulary : 1];
          logProbs.get(offset + (targets == null ? 0 : targets[i]), part.result()[i]);
        }
        if (part.to() == part.result().length) {
          part.read().result.complete(part.result());
        }
      }
    }
  }
}

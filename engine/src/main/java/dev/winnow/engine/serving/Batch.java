package dev.winnow.engine.serving;

import ai.djl.ndarray.NDArray;
import dev.winnow.core.model.Call;
import dev.winnow.engine.tensor.Scope;
import dev.winnow.engine.transformer.TokenTree;
import dev.winnow.engine.transformer.Transformer;
import dev.winnow.engine.transformer.TreeRows;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One turn of the scheduler: a pass over some trees' new nodes, then the reads that it allows. */
final class Batch {
  /** Large enough for full speed, and small enough that nobody waits long behind a long prompt. */
  private static final int MOST_ROWS = 512;

  /** The rows that batch work may add to a pass that a person waits for. */
  private static final int RIDING_ROWS = 8;

  private static final int MOST_READ_ROWS = 128;

  private final List<Share> shares = new ArrayList<>();
  private final List<Read> reads = new ArrayList<>();

  private record Share(CachedTree tree, TokenTree.Rows rows, int firstSlot) {}

  /**
   * Takes what fits from the waiting reads, and removes those that it will answer. People go first,
   * then decoding, then prompts in the order they came. Call it under the scheduler's lock.
   */
  Batch(List<Read> waiting, boolean personWaits) {
    waiting.sort(
        Comparator.comparing((Read read) -> read.priority)
            .thenComparing(read -> read.missing() > PrefixCache.BLOCK));
    Map<CachedTree, Integer> firstSlots = new LinkedHashMap<>();
    int room = MOST_ROWS;
    for (Read read : waiting) {
      if (personWaits && read.priority == Call.Priority.BATCH) {
        room = Math.min(room, RIDING_ROWS);
      }
      int rows = Math.min(room, read.missing());
      if (rows > 0) {
        firstSlots.putIfAbsent(read.tree, read.tree.computed);
        read.tree.computed += rows;
        room -= rows;
      }
      if (read.missing() == 0) {
        reads.add(read);
      }
    }
    waiting.removeAll(reads);
    firstSlots.forEach(
        (tree, first) -> {
          int columns = PrefixCache.roundUp(tree.computed);
          shares.add(new Share(tree, tree.tokens.rows(first, tree.computed, columns), first));
        });
    shares.sort(Comparator.comparingInt(share -> System.identityHashCode(share.tree().adapter)));
  }

  int rows() {
    return shares.stream().mapToInt(share -> share.rows().count()).sum();
  }

  List<Read> reads() {
    return reads;
  }

  void run(Transformer transformer) {
    if (!shares.isEmpty()) {
      try (Scope scope = Scope.inference()) {
        List<TreeRows> trees =
            shares.stream()
                .map(s -> new TreeRows(s.rows(), s.tree().adapter, s.tree().slots(), s.firstSlot()))
                .toList();
        transformer.pass(scope, trees).run();
      }
    }
    answer(transformer);
  }

  /** A stretch of a read's nodes. */
  private record Part(Read read, float[][] result, int from, int to) {}

  /** Logits are wide, so they are computed only for the nodes read, a bounded number at a time. */
  private void answer(Transformer transformer) {
    List<Part> parts = new ArrayList<>();
    int rows = 0;
    for (Read read : reads) {
      float[][] result = new float[read.nodes.length][];
      for (int from = 0; from < result.length; ) {
        int to = Math.min(result.length, from + MOST_READ_ROWS - rows);
        parts.add(new Part(read, result, from, to));
        rows += to - from;
        from = to;
        if (rows == MOST_READ_ROWS) {
          answer(transformer, parts);
          parts.clear();
          rows = 0;
        }
      }
    }
    if (rows > 0) {
      answer(transformer, parts);
    }
  }

  private static void answer(Transformer transformer, List<Part> parts) {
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

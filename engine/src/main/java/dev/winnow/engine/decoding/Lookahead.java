package dev.winnow.engine.decoding;

import static java.util.Objects.requireNonNull;

import dev.winnow.engine.serving.Continuations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The log-probs after paths of tokens from a prompt, from when they are read until their use. */
final class Lookahead {
  private final Continuations model;
  private final Map<List<Integer>, float[]> rows = new HashMap<>();

  Lookahead(Continuations model) {
    this.model = model;
  }

  boolean has(List<Integer> path) {
    return rows.containsKey(path);
  }

  /** Reads those that it lacks, in one pass. */
  void read(List<List<Integer>> paths) {
    List<List<Integer>> lacking = paths.stream().filter(path -> !has(path)).distinct().toList();
    if (!lacking.isEmpty()) {
      float[][] read = model.next(lacking.stream().mapToInt(this::node).toArray());
      for (int i = 0; i < read.length; i++) {
        rows.put(lacking.get(i), read[i]);
      }
    }
  }

  /** Gives a row that was read, and forgets it. */
  float[] take(List<Integer> path) {
    return requireNonNull(rows.remove(path));
  }

  private int node(List<Integer> path) {
    int node = model.prompt();
    for (int token : path) {
      node = model.add(node, token);
    }
    return node;
  }
}

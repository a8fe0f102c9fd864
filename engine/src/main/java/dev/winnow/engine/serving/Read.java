package dev.winnow.engine.serving;

import dev.winnow.core.model.Call;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A caller's wish for what follows some nodes of a tree, which waits for them to be computed. */
final class Read {
  final CachedTree tree;
  final Call.Priority priority;
  final int[] nodes;
  final int lastNode;

  /** A token for each node, whose log-prob alone is wanted; null for all of them. */
  final int @Nullable [] targets;

  /** A row for each node. */
  final CompletableFuture<float[][]> result = new CompletableFuture<>();

  Read(
      CachedTree tree,
      Call.Priority priority,
      int[] nodes,
      int lastNode,
      int @Nullable [] targets) {
    this.tree = tree;
    this.priority = priority;
    this.nodes = nodes;
    this.lastNode = lastNode;
    this.targets = targets;
  }

  /** The nodes that passes must still compute. */
  int missing() {
    return Math.max(0, lastNode + 1 - tree.computed);
  }
}

package dev.winnow.engine.transformer;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import com.google.common.collect.Iterables;
import dev.winnow.engine.tensor.Scope;
import java.util.List;
import java.util.stream.IntStream;

/** What the rows of a pass attend to: each the ancestors in its own tree, and nothing else. */
sealed interface Attention {
  /** Its tensors belong to the scope. */
  static Attention of(Scope scope, Transformer.Constants constants, List<TreeRows> trees) {
    List<NDArray> masks = trees.stream().map(tree -> mask(scope, constants, tree.rows())).toList();
    if (trees.getFirst().slots() == null) {
      return new Whole(Iterables.getOnlyElement(masks), constants.headCounts());
    }
    List<Slots> slots = trees.stream().map(tree -> requireNonNull(tree.slots())).toList();
    IntStream.Builder places = IntStream.builder();
    int row = 0;
    for (TreeRows tree : trees) {
      places.add(row).add(tree.rows().count()).add(tree.firstSlot());
      row += tree.rows().count();
      requireNonNull(tree.slots())
          .pad(scope, tree.firstSlot() + tree.rows().count(), tree.rows().columns());
    }
    return new Cached(
        scope.list("masks", masks),
        scope.list("caches", slots.stream().map(Slots::keysAndValues).toList()),
        scope.list("states", slots.stream().map(Slots::states).toList()),
        scope.sizes(places.build().toArray()),
        constants.layerNumbers());
  }

  /** From the queries, keys and values as [rows, all heads, head size] to a row for each. */
  NDArray attend(Scope into, int layer, NDArray heads);

  /** Keeps the rows' final states, if their trees are cached. */
  default void store(Scope into, NDArray finalStates) {}

  private static NDArray mask(Scope scope, Transformer.Constants constants, TokenTree.Rows rows) {
    NDArray visible = scope.booleans(rows.visible(), rows.count(), rows.columns());
    return scope.call("mask", visible, constants.headsPerKey(), constants.like());
  }

  /** One tree with all its nodes in the pass, as in training. */
  record Whole(NDArray mask, NDArray headCounts) implements Attention {
    @Override
    public NDArray attend(Scope into, int layer, NDArray heads) {
      NDList arguments = into.callAll("split_heads", heads, headCounts);
      arguments.add(mask);
      return into.call("attend", arguments);
    }
  }

  /** Trees whose earlier nodes are in slots, where the new ones go too. */
  record Cached(
      NDList masks, NDList caches, NDList states, NDArray places, List<NDArray> layerNumbers)
      implements Attention {
    @Override
    public NDArray attend(Scope into, int layer, NDArray heads) {
      NDList arguments = new NDList(heads, places, layerNumbers.get(layer));
      return into.call("attend_cached", arguments.addAll(masks).addAll(caches));
    }

    @Override
    public void store(Scope into, NDArray finalStates) {
      into.call("store", new NDList(finalStates, places).addAll(states));
    }
  }
}

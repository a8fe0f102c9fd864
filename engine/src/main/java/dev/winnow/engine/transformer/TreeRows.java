package dev.winnow.engine.transformer;

import org.jspecify.annotations.Nullable;

/**
 * One tree's share of a pass.
 *
 * @param slots where the tree's earlier nodes are and where these go, from {@code firstSlot} on;
 *     null when the rows are a whole tree that is alone in its pass and is not cached
 */
public record TreeRows(
    TokenTree.Rows rows, @Nullable AdapterTensors adapter, @Nullable Slots slots, int firstSlot) {
  public static TreeRows whole(TokenTree tree, @Nullable AdapterTensors adapter) {
    return new TreeRows(tree.rows(0, tree.size(), tree.size()), adapter, null, 0);
  }
}

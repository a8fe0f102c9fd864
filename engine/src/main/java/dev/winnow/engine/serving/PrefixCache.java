package dev.winnow.engine.serving;

import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Slots;
import dev.winnow.engine.transformer.TokenTree;
import dev.winnow.engine.transformer.Transformer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The key-value cache: trees of tokens within a budget of slots, the least recently used going
 * first.
 *
 * <p>A prompt that differs from a cached one only near its end takes that tree, or joins the
 * requests that are using it. Any other gets a new tree, with a copy of the longest cached prefix.
 * Only trees of the same adapter count.
 *
 * <p>The scheduler's lock guards it. It touches no tensor itself, but leaves chores that the
 * scheduler's thread does in order before the next pass.
 */
final class PrefixCache {
  /** Slots are allocated, and attended to, in multiples of this, which keeps kernel shapes few. */
  static final int BLOCK = 32;

  private static final int HEADROOM = 128;
  private static final int SHORT_TAIL = 48;
  private static final int MOST_FOREIGN_NODES = 4096;

  private final Transformer transformer;
  private final long budget;
  private final SequencedSet<CachedTree> trees = new LinkedHashSet<>();
  private final List<Runnable> chores = new ArrayList<>();
  private long used;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Match(CachedTree tree, int[] path) {
    int lost() {
      return Math.max(0, tree.promptLength - path.length);
    }

    /** Whether the tree is about the same text, and not too crowded with other requests' nodes. */
    boolean fits(int more) {
      int shared = path.length;
      return lost() <= Math.min(2 * shared, Math.max(SHORT_TAIL, shared / 8))
          && (tree.users == 0 || tree.reserved + more - shared <= MOST_FOREIGN_NODES);
    }

    int[] computedPath() {
      return Arrays.stream(path).takeWhile(node -> node < tree.computed).toArray();
    }
  }

  PrefixCache(Transformer transformer, long budgetBytes) {
    this.transformer = transformer;
    this.budget = budgetBytes / transformer.bytesPerSlot();
  }

  static int roundUp(int slots) {
    return Math.ceilDiv(slots, BLOCK) * BLOCK;
  }

  /**
   * A tree with room for the prompt and {@code extra} more nodes, or none while other requests hold
   * the budget. A request that is alone always gets its tree.
   */
  Optional<CachedTree> acquire(@Nullable AdapterTensors adapter, int[] prompt, int extra) {
    Match match = bestMatch(adapter, prompt);
    int more = prompt.length - (match == null ? 0 : match.path().length) + extra;
    CachedTree tree = match != null && match.fits(more) ? match.tree() : new CachedTree(adapter);
    int reserved = tree.users > 0 ? tree.reserved + more : prompt.length + extra;
    long held =
        trees.stream()
            .filter(t -> t.users > 0 && t != tree)
            .mapToLong(t -> promised(t, t.reserved))
            .sum();
    if (held + promised(tree, reserved) > budget && (held > 0 || tree.users > 0)) {
      return Optional.empty();
    }

    tree.reserved = reserved;
    tree.promptLength = prompt.length;
    trees.addLast(tree);
    if (tree.users++ == 0) {
      int[] path = match == null ? new int[0] : match.computedPath();
      refill(tree, prompt.length, match == null ? null : match.tree(), path);
      tree.tokens = new TokenTree();
      tree.tokens.add(TokenTree.START, Arrays.copyOf(prompt, path.length));
      tree.computed = path.length;
    }
    return Optional.of(tree);
  }

  /** Makes room for the nodes that a pass is about to add to so many filled slots. */
  void grow(CachedTree tree, int filled) {
    if (tree.computed > tree.capacity) {
      refill(tree, tree.computed, tree, IntStream.range(0, filled).toArray());
    }
  }

  /** Ends a use that added {@code unused} fewer nodes than it asked room for. */
  void release(CachedTree tree, int unused) {
    tree.users--;
    tree.reserved -= unused;
    evict(null);
  }

  /** Forgets everything, as after a failed pass. Trees in use are left to their users' failure. */
  void clear() {
    List.copyOf(trees).forEach(this::drop);
  }

  boolean holds(CachedTree tree) {
    return trees.contains(tree);
  }

  long bytes() {
    return used * transformer.bytesPerSlot();
  }

  List<Runnable> takeChores() {
    List<Runnable> taken = List.copyOf(chores);
    chores.clear();
    return taken;
  }

  private @Nullable Match bestMatch(@Nullable AdapterTensors adapter, int[] prompt) {
    Match best = null;
    for (CachedTree tree : trees) {
      if (Objects.equals(tree.adapter, adapter)) {
        Match match = new Match(tree, tree.tokens.match(prompt));
        int gain = match.path().length - (best == null ? 0 : best.path().length);
        if (gain > 0 || (gain == 0 && best != null && match.lost() <= best.lost())) {
          best = match;
        }
      }
    }
    return best;
  }

  /** The most slots that a tree may come to have. Few requests use all that they ask for. */
  private static int promised(CachedTree tree, int reserved) {
    return Math.max(tree.capacity, roundUp(reserved + HEADROOM));
  }

  /** Gives the tree at least so many slots, of which the first hold a path of the source. */
  private void refill(CachedTree tree, int needed, @Nullable CachedTree source, int[] path) {
    int ample = roundUp(needed + Math.max(HEADROOM, needed / 2));
    int capacity =
        needed <= tree.capacity ? tree.capacity : Math.min(ample, promised(tree, tree.reserved));
    used += capacity - tree.capacity;
    tree.capacity = capacity;
    evict(source);
    chores.add(
        () -> {
          Slots old = tree.slots;
          boolean reuse = old != null && old.capacity() == capacity;
          Slots slots = reuse ? tree.slots() : transformer.newSlots(capacity);
          if (source != null && path.length > 0) {
            slots.copyPath(source.slots(), path);
          }
          tree.slots = slots;
          if (old != null && !reuse) {
            old.close();
          }
        });
    evict(null);
  }

  private void evict(@Nullable CachedTree spared) {
    for (CachedTree tree : used > budget ? List.copyOf(trees) : List.<CachedTree>of()) {
      if (used > budget && tree.users == 0 && tree != spared) {
        drop(tree);
      }
    }
  }

  private void drop(CachedTree tree) {
    trees.remove(tree);
    used -= tree.capacity;
    chores.add(
        () -> {
          if (tree.slots != null) {
            tree.slots.close();
          }
        });
  }
}

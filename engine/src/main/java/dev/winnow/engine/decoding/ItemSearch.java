package dev.winnow.engine.decoding;

import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.serving.Continuations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Best-first search for the likeliest new items. It is exact unless its nodes run out. */
public final class ItemSearch {
  /** A pass costs about as much as a dozen more rows, so that many branches are tried at once. */
  private static final int WIDTH = 12;

  /** A long history widens a pass up to this, as the way to a new item leads past all of it. */
  private static final int WIDEST = 64;

  /** Branches this far below the best open one wait: most fall under the floor meanwhile. */
  private static final double REACH = 2.5;

  private static final int NODES_PER_REPEAT = 8;
  private static final int MOST_NODES_FOR_REPEATS = 2048;

  private ItemSearch() {}

  /** The request's budget, and more for the way past the items that would be repeats. */
  public static int nodes(ProposeRequest request) {
    return request.decoding().budget()
        + Math.min(MOST_NODES_FOR_REPEATS, NODES_PER_REPEAT * request.taken().size());
  }

  public static Proposal run(Continuations model, Tokenizer tokenizer, ProposeRequest request) {
    ItemTrie trie = new ItemTrie(model, tokenizer, request);
    PriorityQueue<Branch> open =
        new PriorityQueue<>(Comparator.comparingDouble(Branch::logProb).reversed());
    int nodes = nodes(request);
    int width = Math.clamp(request.taken().size() / 2, WIDTH, WIDEST);
    // The guesses go first: they cost nothing, and the items that they finish raise the floor.
    trie.readGuesses();
    List<Branch> next = List.of(trie.root());
    while (!next.isEmpty()) {
      List<Branch> guessed = new ArrayList<>();
      for (ItemTrie.Expanded from : trie.expand(next, List.of())) {
        for (int token : tokensToTry(trie, from, nodes)) {
          trie.follow(from, token).ifPresent(b -> (trie.isRead(b) ? guessed : open).add(b));
        }
      }
      next = guessed;
      if (next.isEmpty()) {
        next = take(open, trie.floor(), Math.min(width, nodes));
        nodes -= next.size();
      }
    }
    return trie.proposal();
  }

  private static List<Branch> take(PriorityQueue<Branch> open, double floor, int most) {
    List<Branch> taken = new ArrayList<>();
    double lowest = open.isEmpty() ? floor : Math.max(floor, open.element().logProb() - REACH);
    while (taken.size() < most && !open.isEmpty() && open.element().logProb() > lowest) {
      taken.add(open.remove());
    }
    return taken;
  }

  /** No more children can be tried than there are nodes left. Stopping always is. */
  private static int[] tokensToTry(ItemTrie trie, ItemTrie.Expanded from, int nodes) {
    if (from.branch().spans() != null) {
      return trie.spanTokens(from.branch()).orElseThrow();
    }
    float floor = (float) (trie.floor() - from.branch().logProb());
    return IntStream.concat(
            Arrays.stream(trie.stopTokens(from.branch())),
            Arrays.stream(Tokens.top(from.logProbs(), nodes + 1, floor)))
        .distinct()
        .toArray();
  }
}

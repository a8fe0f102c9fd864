package dev.winnow.core.model;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How an item is looked for.
 *
 * @param budget the samples to draw, or the trie nodes that a search may expand
 * @param sampling unused by a search
 * @param maxTokens the longest item, with its stop mark
 */
public record Decoding(Method method, int budget, Sampling sampling, int maxTokens) {
  /** Best-first search for the likeliest new item. */
  public static final Decoding SEARCH = new Decoding(Method.SEARCH, 256, Sampling.GREEDY, 30);

  /** The paper's step. */
  public static final Decoding SAMPLE =
      new Decoding(Method.SAMPLE, 10, new Sampling(1, 20, 0.8), 30);

  /** The way through the trie of continuations. */
  public enum Method {
    SEARCH,
    SAMPLE
  }

  public Decoding {
    checkArgument(budget > 0, "budget %s is not positive", budget);
    checkArgument(maxTokens > 1, "%s tokens cannot hold an item and its stop mark", maxTokens);
  }
}

package dev.winnow.core.summary.search;

import java.util.List;
import java.util.stream.Stream;

/** Rates paths. A path names one candidate for each segment. */
public interface PathReward {
  /** From -1 to 1. */
  double of(List<Integer> path);

  /**
   * Extends the beginning of a path to a whole one that looks good, without a model.
   *
   * @param options the candidates that each segment may take, the best first
   */
  default List<Integer> complete(List<Integer> prefix, List<List<Integer>> options) {
    return Stream.concat(prefix.stream(), options.stream().skip(prefix.size()).map(List::getFirst))
        .toList();
  }
}

package dev.winnow.core.model;

import java.util.List;

/** The log-probability of each token of a continuation. */
public record Score(List<Double> tokenLogProbs) {
  public Score {
    tokenLogProbs = List.copyOf(tokenLogProbs);
  }

  public double logProb() {
    return tokenLogProbs.stream().mapToDouble(p -> p).sum();
  }

  public double meanLogProb() {
    return logProb() / Math.max(1, tokenLogProbs.size());
  }
}

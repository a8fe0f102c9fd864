package dev.winnow.core.model;

import java.util.Comparator;
import java.util.List;

/** Every finished item that decoding met, likeliest first. There may be none. */
public record Proposal(List<Candidate> candidates) {
  /**
   * A finished item. It is not blank, and holds no brace and no line break.
   *
   * @param completion the generated text with its stop mark
   * @param logProb summed over the completion, under the untruncated distribution
   * @param repeat whether it repeats the history or a likelier candidate
   */
  public record Candidate(String item, String completion, double logProb, boolean repeat) {}

  public Proposal {
    candidates =
        candidates.stream()
            .sorted(Comparator.comparingDouble(Candidate::logProb).reversed())
            .toList();
  }

  /** The distinct new items, likeliest first. */
  public List<Candidate> fresh() {
    return candidates.stream().filter(candidate -> !candidate.repeat()).toList();
  }
}

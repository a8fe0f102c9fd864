package dev.winnow.core.summary;

import dev.winnow.core.summary.check.SentenceCheck.Outcome;
import dev.winnow.core.summary.check.Verdict;
import dev.winnow.core.summary.search.Features;
import java.util.List;

/**
 * What was written about one segment.
 *
 * @param items its decisions and action items, for minutes
 * @param rejectedItems those that failed the check
 */
public record Draft(List<Candidate> candidates, List<Sentence> items, List<Outcome> rejectedItems) {
  /** Stands in for a segment of which every turn was left out. */
  static final Draft EMPTY =
      new Draft(
          List.of(new Candidate("", new Features(null, null, 0, 0, 0, 0), 0, List.of())),
          List.of(),
          List.of());

  /**
   * One summary of the segment.
   *
   * @param reward its own, whatever the path
   * @param claims its sentences, held to the rules against the segment
   */
  public record Candidate(String text, Features features, double reward, List<Verdict> claims) {}
}

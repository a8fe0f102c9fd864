package dev.winnow.core.summary.search;

import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.check.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one candidate, and the reward that follows from it.
 *
 * @param likelihood the mean log-probability of its tokens given the segment; null if the model
 *     cannot score
 * @param rating the mean of the four expected ratings, from -1 to 1; null if they were not asked
 * @param coverage the share of what the segment dwells on that its sound sentences touch
 * @param grounding the mean overlap of its sentences with the segment; one that breaks a rule has 0
 * @param repetition the share of its phrases that it has used before
 * @param length the logarithm of its words over the words asked for
 */
public record Features(
    @Nullable Double likelihood,
    @Nullable Double rating,
    double coverage,
    double grounding,
    double repetition,
    double length) {
  // These two only centre the reward.
  private static final double USUAL_SURPRISE = 1.3;
  private static final double USUAL_RATING = 0.6;

  public static Features of(
      List<Verdict> claims,
      Rules segment,
      int wantedWords,
      @Nullable Double likelihood,
      @Nullable Double rating) {
    List<String> phrases = phrases(terms(claims.stream(), segment));
    double words =
        claims.stream().map(Verdict::text).mapToInt(segment.index().language()::countWords).sum();
    return new Features(
        likelihood,
        rating,
        segment
            .index()
            .coverage(Set.copyOf(terms(claims.stream().filter(Verdict::stands), segment))),
        claims.stream()
            .mapToDouble(claim -> claim.stands() ? claim.support() : 0)
            .average()
            .orElse(0),
        (double) (phrases.size() - Set.copyOf(phrases).size()) / Math.max(1, phrases.size()),
        Math.log(Math.max(1, words) / wantedWords));
  }

  /** From -1 to 1. The weights are fitted to experts' ratings; docs/summaries.md says how. */
  public double reward() {
    double fitted =
        (likelihood == null ? 0 : 0.78 * (likelihood + USUAL_SURPRISE))
            + 0.31 * coverage
            - 2.48 * repetition
            - 0.52 * excess();
    return Math.tanh(fitted + unfitted());
  }

  /** How far it runs over the length asked for. */
  public double excess() {
    return Math.max(0, length);
  }

  /**
   * The parts whose weights are set, not fitted. The rated summaries seldom invent or say next to
   * nothing, as a small model does, and likelihood alone would favor the latter.
   */
  public double unfitted() {
    double shortfall = Math.max(0, Math.log(0.4) - length);
    return (rating == null ? 0 : 2 * (rating - USUAL_RATING)) + 0.5 * grounding - shortfall;
  }

  /** Each two terms that follow one another. */
  static List<String> phrases(List<String> terms) {
    return IntStream.range(1, terms.size())
        .mapToObj(i -> terms.get(i - 1) + " " + terms.get(i))
        .toList();
  }

  private static List<String> terms(Stream<Verdict> claims, Rules segment) {
    return claims.flatMap(claim -> segment.terms(claim.text()).stream()).toList();
  }
}

package dev.winnow.core.summary.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The mean of the candidates' own rewards, each lowered by how much of it the path has said before.
 * Only that repetition depends on the path.
 */
public final class CombinedReward implements PathReward {
  /**
   * A candidate as the search sees it.
   *
   * @param reward its own, from -1 to 1
   */
  public record Choice(double reward, List<String> terms) {}

  private record Phrased(double reward, Set<String> phrases) {}

  private final List<List<Phrased>> segments;

  public CombinedReward(List<List<Choice>> segments) {
    this.segments =
        segments.stream()
            .map(
                choices ->
                    choices.stream()
                        .map(c -> new Phrased(c.reward, Set.copyOf(Features.phrases(c.terms))))
                        .toList())
            .toList();
  }

  @Override
  public double of(List<Integer> path) {
    Set<String> said = new HashSet<>();
    double total = 0;
    for (int segment = 0; segment < path.size(); segment++) {
      Phrased choice = segments.get(segment).get(path.get(segment));
      total += value(choice, said);
      said.addAll(choice.phrases);
    }
    return total / Math.max(1, path.size());
  }

  /** Takes at each further segment what adds most to the path so far. */
  @Override
  public List<Integer> complete(List<Integer> prefix, List<List<Integer>> options) {
    List<Integer> path = new ArrayList<>(prefix);
    Set<String> said = new HashSet<>();
    for (int segment = 0; segment < options.size(); segment++) {
      List<Phrased> choices = segments.get(segment);
      if (segment >= prefix.size()) {
        path.add(
            options.get(segment).stream()
                .max(Comparator.comparingDouble(option -> value(choices.get(option), said)))
                .orElseThrow());
      }
      said.addAll(choices.get(path.get(segment)).phrases);
    }
    return path;
  }

  /** Falls from the candidate's own reward to -1 as all of it becomes repetition. */
  private static double value(Phrased choice, Set<String> said) {
    double repeated = choice.phrases.stream().filter(said::contains).count();
    return choice.reward - (choice.reward + 1) * repeated / Math.max(1, choice.phrases.size());
  }
}

package dev.winnow.core.evaluation;

import dev.winnow.core.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What an evaluation compares. Each arm is tried on each input.
 *
 * @param title names the task and the data, for people
 * @param pools conditions whose scores are also reported as their mean, by the name of that mean
 */
public record Design(Kind kind, String title, List<Arm> arms, Map<String, List<String>> pools) {
  /** What one trial is. */
  public enum Kind {
    /** A feedback session on a document. */
    SESSIONS,
    /** A question or an answer, written about a text. */
    QUESTIONS,
    /** A summary of a meeting. */
    SUMMARIES
  }

  /**
   * One way to do the job.
   *
   * @param condition such as the labeler. An arm is compared with the first of its condition.
   * @param pins the model, the adapter's hash and the like
   */
  public record Arm(String condition, String name, Map<String, String> pins) {}

  public Design {
    arms = List.copyOf(arms);
    pools = Map.copyOf(pools);
    Set<List<String>> seen = new HashSet<>();
    for (Arm arm : arms) {
      if (!seen.add(List.of(arm.condition(), arm.name()))) {
        throw new BadInputException(
            "The arm %s is given twice. Leave one out.".formatted(arm.name()));
      }
    }
  }

  List<String> conditions() {
    return arms.stream().map(Arm::condition).distinct().toList();
  }

  /** The places of a condition's arms. */
  List<Integer> armsOf(String condition) {
    return IntStream.range(0, arms.size())
        .filter(arm -> arms.get(arm).condition().equals(condition))
        .boxed()
        .toList();
  }

  List<String> names(List<Integer> places) {
    return places.stream().map(arm -> arms.get(arm).name()).toList();
  }
}

package dev.winnow.core.evaluation;

import com.google.common.collect.Table;
import dev.winnow.core.BadInputException;
import dev.winnow.core.statistics.Estimate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of an evaluation. It holds numbers and the arms' names, and no text of an input. */
public record Report(String title, List<Design.Arm> arms, List<Section> sections) {
  /** Arms on the same inputs. */
  public record Section(String name, int inputs, List<Measure> measures) {
    /** The measure with a label such as {@code F1@10}. */
    public Optional<Measure> measure(String label) {
      return measures.stream().filter(measure -> measure.label().equals(label)).findFirst();
    }
  }

  /**
   * One metric for each arm.
   *
   * @param k its place on a curve, if it is on one
   */
  public record Measure(String metric, @Nullable Integer k, List<Result> results) {
    public String label() {
      return k == null ? metric : metric + "@" + k;
    }
  }

  /**
   * An arm's mean over the inputs.
   *
   * @param firstLeads null for the first arm itself
   */
  public record Result(String arm, Estimate mean, @Nullable Lead firstLeads) {}

  /**
   * The first arm against another, paired by input. The last four are two-sided p-values.
   *
   * @param difference the first less the other
   * @param ratio the first over the other; null where the other is too often zero
   * @param holm {@code wilcoxon}, corrected for the arms of this measure
   */
  public record Lead(
      Estimate difference,
      @Nullable Estimate ratio,
      double wilcoxon,
      double holm,
      double tTest,
      double bootstrap) {}

  /**
   * Scores the outcomes.
   *
   * @param outcomes by input and by the arm's place in the design
   */
  public static Report of(Design design, Table<Integer, Integer, Outcome> outcomes) {
    if (outcomes.isEmpty()) {
      throw new BadInputException(
          "All inputs of this evaluation were erased. Start again from a file.");
    }
    List<Section> sections =
        switch (design.kind()) {
          case SESSIONS -> new SessionScores(design, outcomes).sections();
          case QUESTIONS -> new TextScores(design, outcomes).questions();
          case SUMMARIES -> new TextScores(design, outcomes).summaries();
        };
    return new Report(design.title(), design.arms(), sections);
  }
}

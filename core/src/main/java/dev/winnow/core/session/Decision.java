package dev.winnow.core.session;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The label of a step.
 *
 * @param labeler the kind of labeler, such as {@code human}; null for a REPEATED step
 * @param scores the figures that a program's label rests on
 * @param reason one of the task's reasons or grades
 */
public record Decision(
    Label label,
    @Nullable String labeler,
    @Nullable Edit edit,
    Map<String, Double> scores,
    @Nullable String reason) {
  public static final Decision REPEATED = new Decision(Label.REPEATED, null, null, Map.of(), null);

  /** Of an item that a person gave. */
  public static final Decision ADDED = new Decision(Label.GOOD, "added", null, Map.of(), null);

  /** What a person put in place of the model's item and content. */
  public record Edit(String item, @Nullable String content) {}

  public static Decision of(Labeling labeling, Labeler.Verdict verdict) {
    return new Decision(verdict.label(), labeling.name(), null, verdict.scores(), null);
  }

  public static Decision byHand(Label label, @Nullable Edit edit, @Nullable String reason) {
    return new Decision(label, new Labeling.Human().name(), edit, Map.of(), reason);
  }
}

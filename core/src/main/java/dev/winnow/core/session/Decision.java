package dev.winnow.core.session;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The label of a step.
 *
 * @param labeler the kind of labeler, such as {@code human}; null for a REPEATED step
 * @param scores the figures that a program's label rests on
 */
public record Decision(
    Label label, @Nullable String labeler, @Nullable Edit edit, Map<String, Double> scores) {
  public static final Decision REPEATED = new Decision(Label.REPEATED, null, null, Map.of());

  /** What a person put in place of the model's item and content. */
  public record Edit(String item, @Nullable String content) {}

  public static Decision of(Labeling labeling, Labeler.Verdict verdict) {
    return new Decision(verdict.label(), labeling.name(), null, verdict.scores());
  }
}

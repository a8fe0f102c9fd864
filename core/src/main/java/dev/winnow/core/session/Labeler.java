package dev.winnow.core.session;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program that says GOOD or BAD. It may be asked about the same item twice. */
@FunctionalInterface
public interface Labeler {
  /**
   * An item to label.
   *
   * @param text the window of the document that the item was proposed for
   * @param history the earlier steps, with their true labels
   */
  record Suggestion(String text, List<Line> history, String item, @Nullable String content) {}

  /**
   * A label with its reasons.
   *
   * @param scores the figures that it rests on, by name
   */
  record Verdict(Label label, Map<String, Double> scores) {
    public static Verdict of(boolean good, Map<String, Double> scores) {
      return new Verdict(good ? Label.GOOD : Label.BAD, scores);
    }
  }

  Verdict label(Suggestion suggestion);
}

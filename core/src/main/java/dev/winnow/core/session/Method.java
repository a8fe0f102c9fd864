package dev.winnow.core.session;

import java.util.List;
import java.util.Locale;

/** Feedback-aware inference and its baselines. They differ in what a prompt shows of a history. */
public enum Method {
  FEEDBACK,
  /** Earlier items, without labels or content. */
  ASG,
  /** Earlier items with their content, without labels. */
  ASG_RC,
  /** No history: the likeliest items of one request for 100 samples. */
  SSG,
  /** No history: a chat model writes the whole list after one example. */
  ONE_SHOT;

  /** The lines of the history as a prompt holds them. A step without a verdict adds none. */
  public List<Line> shown(List<Line> history) {
    return history.stream()
        .filter(line -> readsHistory() && line.label().isVerdict())
        .map(line -> this == FEEDBACK ? line : line.withLabel(Label.GOOD))
        .map(line -> this == ASG ? new Line(line.label(), line.item(), null) : line)
        .toList();
  }

  /** Whether each step asks the model anew. Otherwise one request gives a list of items. */
  public boolean readsHistory() {
    return this != SSG && this != ONE_SHOT;
  }

  /** The name that users write, such as {@code asg-rc}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

package dev.winnow.core.session;

import static com.google.common.base.Preconditions.checkArgument;

import org.jspecify.annotations.Nullable;

/**
 * A labeled item of a history.
 *
 * @param content the resulting content, if the task has any
 */
public record Line(Label label, String item, @Nullable String content) {
  public Line {
    checkArgument(label != null, "add 'label': GOOD or BAD");
    checkArgument(item != null && !item.isBlank(), "add 'item'");
  }

  public Line withLabel(Label other) {
    return new Line(other, item, content);
  }
}

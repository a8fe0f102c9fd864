package dev.winnow.core.session;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A labeled item of a history.
 *
 * @param content the resulting content, if the task has any
 * @param reason one of the task's reasons or grades
 */
public record Line(
    Label label,
    String item,
    @Nullable String content,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String reason) {
  public Line {
    checkArgument(label != null, "add 'label': GOOD or BAD");
    checkArgument(item != null && !item.isBlank(), "add 'item'");
  }

  public Line(Label label, String item, @Nullable String content) {
    this(label, item, content, null);
  }

  /** Without the reason, which was given for its own label. */
  public Line withLabel(Label other) {
    return new Line(other, item, content);
  }
}

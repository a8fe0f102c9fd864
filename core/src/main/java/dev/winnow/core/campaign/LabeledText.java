package dev.winnow.core.campaign;

import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Origin;
import dev.winnow.core.session.Span;
import dev.winnow.core.text.Document;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A campaign's document with its items as they stand, in the order of their labels. */
public record LabeledText(UUID session, Document document, List<Outcome> items) {
  /**
   * An item after any edit and ruling.
   *
   * @param label GOOD or BAD
   * @param disputed whether a second opinion differs, with no ruling yet
   */
  public record Outcome(
      ItemId id,
      String item,
      @Nullable String content,
      @Nullable Span span,
      Label label,
      @Nullable String reason,
      Origin origin,
      boolean disputed,
      boolean ruled,
      @Nullable String adapter) {
    public Line line() {
      return new Line(label, item, content, reason);
    }
  }

  public List<Outcome> labeled(Label label) {
    return items.stream().filter(item -> item.label() == label).toList();
  }
}

package dev.winnow.formats.document;

import dev.winnow.core.session.Label;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text with the items that someone labeled for it, in the order of the file. */
public record LabeledDocument(String id, String text, List<Item> items) {
  public LabeledDocument {
    items = List.copyOf(items);
  }

  /**
   * One labeled item.
   *
   * @param label GOOD or BAD
   * @param content the resulting content, such as the question made for an answer
   */
  public record Item(String item, Label label, @Nullable String content) {}
}

package dev.winnow.formats.export;

import com.google.common.base.Ascii;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.text.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an item in JSON Lines, CSV and datasets, in their order. The text and metadata
 * follow.
 */
enum Field {
  ID("string", (_, item) -> item.id().toString()),
  DOCUMENT("string", (document, _) -> document.id()),
  ITEM("string", (_, item) -> item.item()),
  CONTENT("string", (_, item) -> item.content()),
  LABEL("string", (_, item) -> item.label().name()),
  REASON("string", (_, item) -> item.reason()),
  START("int64", (_, item) -> item.span() == null ? null : item.span().start()),
  END("int64", (_, item) -> item.span() == null ? null : item.span().end()),
  ORIGIN("string", (_, item) -> Ascii.toLowerCase(item.origin().name())),
  DISPUTED("bool", (_, item) -> item.disputed()),
  RULED("bool", (_, item) -> item.ruled()),
  ADAPTER("string", (_, item) -> item.adapter());

  static final List<Field> ALL = List.of(values());

  /** As a dataset's card names it. */
  final String type;

  final String key = Ascii.toLowerCase(name());

  @SuppressWarnings("ImmutableEnumChecker")
  private final Reader reader;

  private interface Reader {
    @Nullable Object read(Document document, LabeledText.Outcome item);
  }

  Field(String type, Reader reader) {
    this.type = type;
    this.reader = reader;
  }

  @Nullable Object of(Document document, LabeledText.Outcome item) {
    return reader.read(document, item);
  }
}

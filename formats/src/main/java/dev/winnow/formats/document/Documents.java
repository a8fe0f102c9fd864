package dev.winnow.formats.document;

import dev.winnow.core.text.Document;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Row;
import dev.winnow.formats.input.UniqueIds;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads documents in any layout of {@code docs/formats.md}. */
public final class Documents {
  private Documents() {}

  /**
   * The documents of a file, of a folder, or of standard input for {@code -}, in order. There is at
   * least one, each has text, and no two have the same id. The caller closes the stream.
   *
   * @throws dev.winnow.core.BadInputException here or, for a fault further on, from the stream
   */
  public static Stream<Document> read(Path path, ReadOptions options) {
    Columns columns = new Columns(options);
    UniqueIds ids = new UniqueIds();
    return Records.read(path, columns, row -> List.of(document(row, columns.of(row), ids)))
        .stream();
  }

  private static Document document(Row row, Columns.Choice columns, UniqueIds ids) {
    String text = columns.requireText(row);
    List<String> gold = columns.gold() == null ? List.of() : Gold.items(row, columns.gold());
    Map<String, String> metadata = new HashMap<>();
    for (String name : columns.others()) {
      String value = Cells.text(row.fields().path(name));
      if (!value.isEmpty()) {
        metadata.put(name, value);
      }
    }
    return new Document(ids.claim(columns.id(row, text)), text, gold, metadata);
  }
}

package dev.winnow.formats.document;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.core.session.Label;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Row;
import dev.winnow.formats.input.UniqueIds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads rows of a text, an item and its label, with an optional id and resulting content. */
public final class LabeledItems {
  private static final List<String> ITEM = List.of("item", "keyword", "keyphrase", "answer");
  private static final List<String> LABEL = List.of("label");
  private static final List<String> CONTENT = List.of("content", "question");

  private record Group(String id, List<LabeledDocument.Item> items) {}

  private final Columns columns =
      new Columns(Stream.of(ITEM, LABEL, CONTENT).flatMap(List::stream).toList());
  private final Map<String, Group> groupsByText = new LinkedHashMap<>();
  private final Map<String, String> textsById = new LinkedHashMap<>();
  private final UniqueIds ids = new UniqueIds();

  private LabeledItems() {}

  /**
   * The rows grouped by their text, in order of first appearance. A row may leave its text empty if
   * an earlier row has the same id.
   *
   * @throws dev.winnow.core.BadInputException naming the file, the place and the fix
   */
  public static List<LabeledDocument> read(Path path) {
    LabeledItems reader = new LabeledItems();
    try (Stream<Labeled> rows = Records.read(path, reader.columns, reader::of).stream()) {
      rows.forEach(row -> row.group().items().add(row.item()));
    }
    return reader.groupsByText.entrySet().stream()
        .map(
            each ->
                new LabeledDocument(each.getValue().id(), each.getKey(), each.getValue().items()))
        .toList();
  }

  private record Labeled(Group group, LabeledDocument.Item item) {}

  private List<Labeled> of(Row row) {
    Columns.Choice choice = columns.of(withoutContent(row));
    String text = choice.text(row);
    String id = choice.id(row, text);
    if (text.isEmpty()) {
      text = textsById.containsKey(id) ? textsById.get(id) : choice.requireText(row);
    }
    textsById.put(id, text);
    Group group =
        groupsByText.computeIfAbsent(text, _ -> new Group(ids.claim(id), new ArrayList<>()));
    String item = row.text(ITEM);
    if (item.isEmpty() || row.get(ITEM).isContainerNode()) {
      throw new BadRowException(
          "\"item\" is missing. Each row needs a text, one item and a label.");
    }
    String content = row.text(CONTENT);
    return List.of(
        new Labeled(
            group, new LabeledDocument.Item(item, label(row), content.isEmpty() ? null : content)));
  }

  /** Elsewhere "content" is a usual name for the text. */
  private static Row withoutContent(Row row) {
    ObjectNode fields = JsonNodeFactory.instance.objectNode();
    row.fields()
        .propertyStream()
        .filter(field -> !CONTENT.contains(Cells.key(field.getKey())))
        .forEach(field -> fields.set(field.getKey(), field.getValue()));
    return new Row(row.place(), fields);
  }

  private static Label label(Row row) {
    return switch (row.text(LABEL).toLowerCase(Locale.ROOT)) {
      case "good", "yes", "true", "1", "accept", "accepted" -> Label.GOOD;
      case "bad", "no", "false", "0", "reject", "rejected" -> Label.BAD;
      default -> throw new BadRowException("\"label\" is neither GOOD nor BAD. Write one of them.");
    };
  }
}

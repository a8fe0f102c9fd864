package dev.winnow.formats.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Makes flat rows of the layouts that nest their documents. */
final class Layouts {
  /** The field in which a row of a question set keeps its questions and their answers. */
  static final String QUESTIONS = "qas";

  private Layouts() {}

  static List<Row> flatten(Row row, Columns columns) {
    JsonNode value = row.fields();
    if (value.isTextual()) {
      return List.of(new Row(row.place(), object().set("text", value)));
    }
    if (!(value instanceof ObjectNode fields)) {
      return List.of(new Row(row.place(), value, "this is not an object. Write {\"text\": ...}."));
    }
    if (fields.path("paragraphs").path(0).has("context")) {
      return squadArticle(row);
    }
    if (fields.path("sections").path(0).has("section") && fields.path("questions").isArray()) {
      return fairytale(row);
    }
    if (fields.path("data").isObject() && !hasText(fields, columns)) {
      return List.of(Annotations.labelStudioTask(row));
    }
    List<JsonNode> lists = fields.valueStream().filter(each -> each.path(0).isObject()).toList();
    if (lists.size() == 1 && !hasText(fields, columns) && !fields.path("data").isTextual()) {
      return wrapped(row, lists.getFirst(), columns);
    }
    return List.of(Annotations.withSpansAsGold(row, fields));
  }

  private static boolean hasText(JsonNode fields, Columns columns) {
    return columns.hasText(
        fields
            .propertyStream()
            .filter(field -> field.getValue().isValueNode())
            .map(field -> Cells.key(field.getKey()))
            .toList());
  }

  /** The rows of {"data": [...]}, whatever the list is called. */
  private static List<Row> wrapped(Row wrapper, JsonNode list, Columns columns) {
    return IntStream.range(0, list.size())
        .mapToObj(i -> new Row(wrapper.place() + ", entry " + (i + 1), list.path(i)))
        .flatMap(row -> flatten(row, columns).stream())
        .toList();
  }

  private static List<Row> squadArticle(Row article) {
    String title = Cells.text(article.fields().path("title"));
    List<Row> rows = new ArrayList<>();
    for (JsonNode paragraph : article.fields().path("paragraphs")) {
      int number = rows.size() + 1;
      ObjectNode fields = passage(title, number, paragraph.path("context")).put("title", title);
      for (JsonNode pair : paragraph.path(QUESTIONS)) {
        ask(fields, pair.path("question"), pair.path("answers").path(0).path("text"));
      }
      rows.add(new Row(article.place() + ", paragraph " + number, fields));
    }
    return rows;
  }

  private static List<Row> fairytale(Row story) {
    String id = Cells.text(story.fields().path("id"));
    Map<Integer, ObjectNode> sections = new LinkedHashMap<>();
    List<Row> rows = new ArrayList<>();
    for (JsonNode section : story.fields().path("sections")) {
      int number = section.path("section").asInt();
      ObjectNode fields =
          passage(id, number, section.path("text")).put("title", id).put("section", number);
      sections.put(number, fields);
      rows.add(new Row(story.place() + ", section " + number, fields));
    }
    for (JsonNode pair : story.fields().path("questions")) {
      String answer = lowerCase(pair.path("answer"));
      List<ObjectNode> cited =
          pair.path("sections")
              .valueStream()
              .map(number -> sections.get(number.asInt()))
              .filter(Objects::nonNull)
              .toList();
      if (cited.isEmpty()) {
        return List.of(
            new Row(story.place(), story.fields(), "a question names no section. Give it one."));
      }
      ObjectNode home =
          cited.stream()
              .filter(section -> lowerCase(section.path("text")).contains(answer))
              .findFirst()
              .orElse(cited.getFirst());
      ask(home, pair.path("question"), pair.path("answer"));
    }
    return rows;
  }

  private static ObjectNode passage(String source, int number, JsonNode text) {
    ObjectNode fields = object().put("id", source.isEmpty() ? "" : source + "/" + number);
    fields.put("text", Cells.text(text)).putArray("answers");
    fields.putArray(QUESTIONS);
    return fields;
  }

  /** SQuAD 2 has questions with no answer, which give no item. */
  private static void ask(ObjectNode passage, JsonNode question, JsonNode answer) {
    if (!Cells.text(answer).isEmpty()) {
      passage.withArrayProperty("answers").add(Cells.text(answer));
      passage
          .withArrayProperty(QUESTIONS)
          .addObject()
          .put("question", Cells.text(question))
          .put("answer", Cells.text(answer));
    }
  }

  private static String lowerCase(JsonNode text) {
    return Cells.text(text).toLowerCase(Locale.ROOT);
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }
}

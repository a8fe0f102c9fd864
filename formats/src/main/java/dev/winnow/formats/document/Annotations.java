package dev.winnow.formats.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.formats.input.Row;
import java.util.List;

/** Exports of Label Studio and doccano. Marked spans become gold, and classes become columns. */
final class Annotations {
  private static final List<String> SPAN_FIELDS = List.of("label", "labels", "entities");
  private static final List<String> GOLD_FIELDS = List.of("keywords", "gold", "answers", "answer");

  private Annotations() {}

  static Row labelStudioTask(Row task) {
    ObjectNode fields = task.fields().path("data").deepCopy();
    if (task.fields().has("id")) {
      fields.putIfAbsent("id", task.fields().path("id"));
    }
    ArrayNode gold = fields.arrayNode();
    for (JsonNode annotation : task.fields().path("annotations")) {
      if (annotation.path("was_cancelled").asBoolean()) {
        continue;
      }
      for (JsonNode result : annotation.path("result")) {
        JsonNode value = result.path("value");
        if (value.has("text")) {
          gold.add(value.path("text"));
        } else if (value.has("choices")) {
          fields.putIfAbsent(result.path("from_name").asText("choices"), value.path("choices"));
        }
      }
    }
    return withGold(new Row(task.place(), fields), fields, gold);
  }

  /** doccano's rows, and the flat rows of Label Studio's JSON-MIN and CSV. */
  static Row withSpansAsGold(Row row, ObjectNode fields) {
    if (fields.has("label") && fields.path("data").isTextual() && !fields.has("text")) {
      fields.set("text", fields.remove("data"));
    }
    List<JsonNode> spans =
        SPAN_FIELDS.stream()
            .map(name -> Gold.parsed(fields.path(name)))
            .filter(JsonNode::isArray)
            .flatMap(JsonNode::valueStream)
            .filter(span -> offset(span, 0, "start").isInt() && offset(span, 1, "end").isInt())
            .toList();
    if (spans.isEmpty() || !fields.path("text").isTextual()) {
      return row;
    }
    int[] text = fields.path("text").asText().codePoints().toArray();
    ArrayNode gold = JsonNodeFactory.instance.arrayNode();
    for (JsonNode span : spans) {
      int start = offset(span, 0, "start").asInt();
      int end = offset(span, 1, "end").asInt();
      if (span.path("text").isTextual()) {
        gold.add(span.path("text"));
      } else if (start >= 0 && start <= end && end <= text.length) {
        gold.add(new String(text, start, end - start));
      } else {
        return new Row(row.place(), fields, "a span lies outside the text. Mend its offsets.");
      }
    }
    return withGold(row, fields, gold);
  }

  private static JsonNode offset(JsonNode span, int index, String name) {
    if (span.isArray()) {
      return span.path(index);
    }
    return span.has(name) ? span.path(name) : span.path(name + "_offset");
  }

  /** A row that has gold of its own keeps it, and the marked spans as a further column. */
  private static Row withGold(Row row, ObjectNode fields, ArrayNode gold) {
    if (!gold.isEmpty()) {
      fields.set(row.get(GOLD_FIELDS).isMissingNode() ? "gold" : "spans", gold);
    }
    return row;
  }
}

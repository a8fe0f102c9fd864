package dev.winnow.formats.document;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Splitter;
import dev.winnow.core.Json;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Row;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The items of a gold cell: a list, a list written as JSON or Python, or a delimited string. */
final class Gold {
  private static final Pattern STRONG_SEPARATOR = Pattern.compile("[;|\\n\\t；]");
  private static final Pattern COMMA = Pattern.compile("(?<!\\d),|,(?!\\d)|[，、]");
  private static final ObjectReader LISTS =
      Json.MAPPER
          .reader()
          .with(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Gold() {}

  static List<String> items(Row row, String column) {
    JsonNode cell = parsed(row.fields().path(column));
    Stream<String> items = cell.isTextual() ? split(Cells.text(cell), column) : listed(cell);
    return items.map(Cells::trim).filter(item -> !item.isEmpty()).distinct().toList();
  }

  /** The list or object that a table's cell spells out, or else the cell itself. */
  static JsonNode parsed(JsonNode cell) {
    String text = cell.isTextual() ? Cells.text(cell) : "";
    if (!text.startsWith("[") && !text.startsWith("{")) {
      return cell;
    }
    try {
      return LISTS.readTree(text);
    } catch (JsonProcessingException e) {
      boolean bare = text.startsWith("[") && text.indexOf(']') == text.length() - 1;
      return bare ? TextNode.valueOf(text.substring(1, text.length() - 1)) : cell;
    }
  }

  /** Strings, or objects with a "text" as SQuAD and Label Studio have them. */
  static Stream<String> listed(JsonNode value) {
    Stream.Builder<String> items = Stream.builder();
    collect(value, items);
    return items.build();
  }

  private static void collect(JsonNode value, Stream.Builder<String> items) {
    if (value.isArray()) {
      value.forEach(element -> collect(element, items));
    } else if (!value.isObject()) {
      items.add(Cells.text(value));
    } else if (value.has("text")) {
      collect(value.path("text"), items);
    } else {
      throw new BadRowException("a gold item is an object with no \"text\". Make it a string.");
    }
  }

  /** An answer is a phrase with commas of its own; "1,000" is one word anywhere. */
  private static Stream<String> split(String cell, String column) {
    String key = Cells.key(column);
    if (key.equals("answer")) {
      return Stream.of(cell);
    }
    boolean strong = key.equals("answers") || STRONG_SEPARATOR.matcher(cell).find();
    return Splitter.on(strong ? STRONG_SEPARATOR : COMMA).splitToStream(cell);
  }
}

package dev.winnow.formats.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.google.common.collect.AbstractIterator;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values of a JSON Lines file, or the elements of a JSON array, one at a time. */
public final class JsonRows extends AbstractIterator<Row> {
  private static final Pattern START =
      Pattern.compile(
          "\\s*+(?:(?://|/\\*|```).*+\\s*+){0,9}+"
              + "(?:(?:\\[\\s*+)?\\{\\s*+\"[^\"\\n]{0,200}+\"\\s*+:|\\[\\s*+]\\s*+$|\\{})");
  private static final JsonFactory PARSERS =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Limits.NESTING)
                  .maxStringLength(Limits.TEXT_CHARACTERS)
                  .build())
          .build();
  private static final ObjectReader TREES =
      Json.MAPPER
          .reader()
          .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .without(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);

  private static final Set<String> WRAPPERS =
      Set.of("data", "documents", "rows", "records", "items", "results", "tasks");

  /** A list this long holds the file's rows, and is not a field of its first row. */
  private static final int LONG_LIST = 10_000;

  private final Input input;
  private final TextReader reader;
  private final JsonParser parser;
  private boolean wrapped;
  private int count;

  public JsonRows(Input input) {
    this.input = input;
    try {
      reader = input.reader(Limits.RECORD_CHARACTERS);
      parser = PARSERS.createParser(reader);
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  /** Whether a text starts as an object or a list of objects, and not as "[Ana]" or "{laugh}". */
  public static boolean startsLikeJson(String head) {
    return START.matcher(head).lookingAt();
  }

  @Override
  protected @Nullable Row computeNext() {
    int line = 0;
    try {
      reader.startRecord();
      if (count == 0 && wrapsLongList()) {
        wrapped = enterWrappedList(parser);
      }
      JsonToken token = parser.nextToken();
      while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
        if (wrapped && parser.getParsingContext().inObject()) {
          leaveWrapper();
        }
        token = parser.nextToken();
      }
      if (token == null) {
        return endOfData();
      }
      line = parser.currentTokenLocation().getLineNr();
      JsonNode value = TREES.readTree(parser);
      count++;
      boolean listed = !parser.getParsingContext().inRoot();
      return new Row("line " + line + (listed ? " (entry " + count + ")" : ""), value);
    } catch (JsonProcessingException e) {
      throw malformed(e, line);
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  /** Whether the file is {"data": [...]} with too many rows to hold as one value. */
  private boolean wrapsLongList() throws IOException {
    try (TextReader text = input.reader(Limits.RECORD_CHARACTERS);
        JsonParser probe = PARSERS.createParser(text)) {
      int length = 0;
      if (enterWrappedList(probe)) {
        while (length < LONG_LIST && probe.nextToken() == JsonToken.START_OBJECT) {
          probe.skipChildren();
          text.startRecord();
          length++;
        }
      }
      return length == LONG_LIST;
    } catch (JsonProcessingException e) {
      // The parser that reads the rows will meet the same fault, and knows its place.
      return false;
    }
  }

  private static boolean enterWrappedList(JsonParser parser) throws IOException {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      return false;
    }
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      if (parser.nextToken() == JsonToken.START_ARRAY && WRAPPERS.contains(name)) {
        return true;
      }
      parser.skipChildren();
    }
    return false;
  }

  private void leaveWrapper() throws IOException {
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      parser.skipChildren();
    }
    wrapped = false;
  }

  /** Jackson's own message quotes the text, so it is neither repeated nor kept as the cause. */
  private BadInputException malformed(JsonProcessingException cause, int startLine) {
    int line = parser.currentLocation().getLineNr();
    String place =
        startLine == 0 || startLine == line ? "line " + line : "lines " + startLine + " to " + line;
    if (cause instanceof StreamConstraintsException) {
      return input.bad(
          place,
          "a value is nested over the limit of %d levels, or is too long. Flatten or split it."
              .formatted(Limits.NESTING));
    }
    return input.bad(
        place,
        "this is not valid JSON. Look near column %d for a missing quote, comma or bracket, or a"
                .formatted(parser.currentLocation().getColumnNr())
            + " repeated key.");
  }
}

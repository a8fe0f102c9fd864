package dev.winnow.store.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.winnow.core.Json;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Forms of text that PostgreSQL takes. It refuses NUL, and UTF-8 has no lone surrogates. */
final class Stored {
  private static final ObjectWriter ESCAPING =
      Json.MAPPER.writer().without(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8);
  private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");

  private Stored() {}

  /** Loses nothing: both are written as escapes. */
  static String json(Object value) {
    try {
      return new String(ESCAPING.writeValueAsBytes(value), UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For names, which are looked up: both become the replacement character. */
  static String name(String name) {
    return UNSTORABLE.matcher(name).replaceAll("\uFFFD");
  }
}

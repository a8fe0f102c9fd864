package dev.winnow.formats.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import java.util.Locale;
import java.util.regex.Pattern;

/** Values and column names, without the marks that editors and spreadsheets leave on them. */
public final class Cells {
  private static final CharMatcher PADDING =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u200E\u200F\32"));
  private static final CharMatcher NAME_SEPARATORS = PADDING.or(CharMatcher.anyOf("_-*:\"'"));

  private static final Pattern COLOR_CODE = Pattern.compile("\\e\\[[\\d;]{0,30}+m");

  private Cells() {}

  /** A value as trimmed text: empty for null, and JSON for a list or an object. */
  public static String text(JsonNode value) {
    if (value.isContainerNode()) {
      return value.toString();
    }
    return value.isNull() ? "" : trim(clean(value.asText()));
  }

  public static String trim(String text) {
    return PADDING.trimFrom(text);
  }

  /** Equal for {@code Doc ID}, {@code doc_id} and {@code docId}. */
  public static String key(String columnName) {
    return NAME_SEPARATORS.removeFrom(columnName).toLowerCase(Locale.ROOT);
  }

  /** Plain line ends, no terminal colors, and no NUL, which PostgreSQL cannot store. */
  static String clean(String text) {
    String plain = text.indexOf('\33') < 0 ? text : COLOR_CODE.matcher(text).replaceAll("");
    return plain
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\0', ' ');
  }
}

package dev.winnow.core.session;

/** A stretch of a text in Unicode code points, which is how Python and most tools count. */
public record Span(int start, int end) {
  /** From offsets in UTF-16. */
  public static Span of(String text, int from, int to) {
    int start = text.codePointCount(0, from);
    return new Span(start, start + text.codePointCount(from, to));
  }

  public String of(String text) {
    int from = text.offsetByCodePoints(0, start);
    return text.substring(from, text.offsetByCodePoints(from, end - start));
  }
}

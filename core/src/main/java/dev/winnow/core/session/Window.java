package dev.winnow.core.session;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;

/** A stretch of a document that one prompt holds, in UTF-16 offsets. */
public record Window(int start, int end) {
  /** About 900 tokens of English. A small model loses track of a longer text. */
  private static final int USUAL_BYTES = 4000;

  /** A token is at least a byte, so such a window leaves half of any context to the rest. */
  public static int bytesFor(int contextTokens) {
    return Math.min(USUAL_BYTES, contextTokens / 2);
  }

  /**
   * Windows of similar size that hold all of the text but blank stretches. They end between
   * sentences where they can, else between words.
   */
  public static List<Window> split(String text, int maxBytes) {
    long left = text.codePoints().mapToLong(Window::bytes).sum();
    if (left <= maxBytes) {
      return List.of(new Window(0, text.length()));
    }
    // A line break is no end of a sentence in text that was wrapped.
    String unwrapped = text.replace('\n', ' ').replace('\r', ' ');
    List<BreakIterator> breaks =
        List.of(
            BreakIterator.getSentenceInstance(ULocale.ROOT),
            BreakIterator.getLineInstance(ULocale.ROOT));
    breaks.forEach(iterator -> iterator.setText(unwrapped));
    List<Window> windows = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      long share = Math.ceilDiv(left, Math.ceilDiv(left, maxBytes));
      int limit = reach(text, start, Math.min(maxBytes, share + maxBytes / 10));
      var window = new Window(start, limit == text.length() ? limit : cut(breaks, start, limit));
      left -= window.of(text).codePoints().mapToLong(Window::bytes).sum();
      if (!window.of(text).isBlank()) {
        windows.add(window);
      }
      start = window.end();
    }
    return windows;
  }

  public String of(String text) {
    return text.substring(start, end);
  }

  private static int reach(String text, int start, long budget) {
    int end = start;
    long used = 0;
    while (end < text.length()) {
      int codePoint = text.codePointAt(end);
      used += bytes(codePoint);
      if (used > budget) {
        break;
      }
      end += Character.charCount(codePoint);
    }
    return end;
  }

  private static int cut(List<BreakIterator> breaks, int start, int limit) {
    return breaks.stream()
        .mapToInt(iterator -> iterator.isBoundary(limit) ? limit : iterator.preceding(limit))
        .filter(boundary -> boundary > start + (limit - start) / 2)
        .findFirst()
        .orElse(limit);
  }

  private static long bytes(int codePoint) {
    return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }
}

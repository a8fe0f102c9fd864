package dev.winnow.engine.decoding;

import com.google.common.base.CharMatcher;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.winnow.engine.checkpoint.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The runs of whole words of a text that begin with the tokens written so far. Each is spelled as a
 * model is trained to write it, after a blank. Only the starts that decoding tries are tokenized
 * beyond their first word.
 */
final class Spans {
  private static final int MOST_CHARACTERS = 320;

  private final Text text;
  private final List<Integer> starts;
  private final int written;
  private @Nullable Map<Integer, Spans> next;

  private static final class Text {
    final Tokenizer tokenizer;
    final String plain;
    final BitSet boundaries = new BitSet();
    final Map<Integer, int[]> tokensByStart = new HashMap<>();

    Text(Tokenizer tokenizer, String plain) {
      this.tokenizer = tokenizer;
      this.plain = plain;
    }

    /** The tokens from the start to the first blank after {@code characters} more. */
    int[] tokens(int start, int characters) {
      int blank = plain.indexOf(' ', start + characters);
      int end = Math.min(blank < 0 ? plain.length() : blank, start + MOST_CHARACTERS);
      return tokenizer.encode(" " + plain.substring(start, end));
    }
  }

  private Spans(Text text, List<Integer> starts, int written) {
    this.text = text;
    this.starts = starts;
    this.written = written;
  }

  static Spans of(String source, Tokenizer tokenizer) {
    Text text = new Text(tokenizer, CharMatcher.whitespace().trimAndCollapseFrom(source, ' '));
    BreakIterator words = BreakIterator.getWordInstance(ULocale.ROOT);
    words.setText(text.plain);
    List<Integer> starts = new ArrayList<>();
    for (int at = words.first(); at != BreakIterator.DONE; at = words.next()) {
      text.boundaries.set(at);
      if (at < text.plain.length() && opens(text.plain.codePointAt(at))) {
        starts.add(at);
      }
    }
    return new Spans(text, starts, 0);
  }

  /** The spans that remain after each token that may come next. */
  Map<Integer, Spans> next() {
    if (next == null) {
      next = new HashMap<>();
      for (int start : starts) {
        int[] tokens = written == 0 ? text.tokens(start, 1) : tokens(start);
        if (written < tokens.length) {
          next.computeIfAbsent(
                  tokens[written], _ -> new Spans(text, new ArrayList<>(), written + 1))
              .starts
              .add(start);
        }
      }
    }
    return next;
  }

  /** Whether the tokens so far end where a word does. */
  boolean complete() {
    if (written == 0) {
      return false;
    }
    String span = text.tokenizer.decode(Arrays.copyOf(tokens(starts.getFirst()), written)).strip();
    return !span.isEmpty()
        && starts.stream()
            .anyMatch(
                start ->
                    text.plain.startsWith(span, start)
                        && text.boundaries.get(start + span.length()));
  }

  private int[] tokens(int start) {
    return text.tokensByStart.computeIfAbsent(start, _ -> text.tokens(start, MOST_CHARACTERS));
  }

  private static boolean opens(int codePoint) {
    int type = Character.getType(codePoint);
    return Character.isLetterOrDigit(codePoint)
        || type == Character.CURRENCY_SYMBOL
        || type == Character.OTHER_SYMBOL;
  }
}

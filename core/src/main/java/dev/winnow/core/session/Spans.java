package dev.winnow.core.session;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds an item in a text. */
public final class Spans {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  private Spans() {}

  /**
   * The first place where the text has the item, whatever its white space. Whole words go before
   * parts of words, and the same letter case before another.
   */
  public static Optional<MatchResult> find(String text, String item) {
    return find(text, item, false);
  }

  static Optional<Span> locate(String text, Window window, String item, boolean wholeWords) {
    return find(window.of(text), item, wholeWords)
        .map(found -> Span.of(text, window.start() + found.start(), window.start() + found.end()));
  }

  private static Optional<MatchResult> find(String text, String item, boolean wholeWords) {
    String words = WORDS.splitToStream(item).map(Pattern::quote).collect(joining("\\s++"));
    String whole = "(?<!\\w)" + words + "(?!\\w)";
    return Stream.of("(?U)" + whole, "(?iU)" + whole, "(?iU)" + words)
        .limit(wholeWords ? 2 : 3)
        .map(pattern -> Pattern.compile(pattern).matcher(text).results().findFirst())
        .filter(Optional::isPresent)
        .findFirst()
        .map(Optional::orElseThrow);
  }

  /** An item that a model read in the quoted text, as the text itself spells it. */
  static Optional<String> spelling(String text, String item) {
    return find(Quoting.text(text), item).map(span -> text.substring(span.start(), span.end()));
  }
}

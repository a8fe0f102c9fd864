package dev.winnow.core.training;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.winnow.core.session.Labeler;
import dev.winnow.core.session.Spans;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A labeler with a hidden taste: nothing in a prompt tells of it but the labels, as with a person.
 * Each likes only items that the text holds. The rules read English.
 */
public enum Taste implements Labeler {
  /** One word, besides an article. */
  SHORT,
  /** Three words or more, besides an article. */
  LONG,
  /** First met in the first quarter of the text. */
  OPENING,
  /** First met in the last two fifths. */
  ENDING,
  /** What the text keeps coming back to. */
  BROAD,
  /** Phrases that it has once. */
  SPECIFIC,
  /** People and other things with a name. */
  NAMES,
  /** Phrases that open with a preposition of place. */
  PLACES,
  /** Phrases that open with a verb in -ed or -ing, or with "to". */
  ACTIONS,
  /** Exactly two words, besides an article. Training never sees it. */
  PAIRS,
  /** First met between the opening and the ending. Training never sees it. */
  MIDDLE,
  /** Phrases that end in a plural. Training never sees it. */
  PLURALS;

  /** The tastes that training draws from. The others show whether the skill carries over. */
  public static final List<Taste> TRAINED = List.copyOf(EnumSet.range(SHORT, ACTIONS));

  private static final double OPENING_END = 0.25;
  private static final double ENDING_START = 0.6;
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Set<String> ARTICLES = Set.of("a", "an", "the");
  private static final Pattern PLACE =
      Pattern.compile(
          "in|into|on|onto|at|under|over|near|behind|beside|through|across|inside|upon");
  private static final Pattern ACTION = Pattern.compile("to|.{3,}(ed|ing)");
  private static final Pattern PLURAL = Pattern.compile(".{2,}[^sui'’]s");
  private static final Pattern NAME = Pattern.compile("\\p{Lu}.*\\p{Lu}|(?<=[\\p{Ll},] )\\p{Lu}");

  @Override
  public Verdict label(Suggestion suggestion) {
    return Verdict.of(likes(suggestion.text(), suggestion.item()), Map.of());
  }

  public boolean likes(String text, String item) {
    return Spans.find(text, item).filter(span -> likes(text, span)).isPresent();
  }

  private boolean likes(String text, MatchResult span) {
    List<String> words = WORDS.splitToList(span.group().toLowerCase(Locale.ROOT));
    int length = words.size() - (ARTICLES.contains(words.getFirst()) ? 1 : 0);
    double place = (double) span.start() / text.length();
    return switch (this) {
      case SHORT -> length == 1;
      case PAIRS -> length == 2;
      case LONG -> length >= 3;
      case OPENING -> place < OPENING_END;
      case MIDDLE -> place >= OPENING_END && place < ENDING_START;
      case ENDING -> place >= ENDING_START;
      case BROAD -> recurs(text, span);
      case SPECIFIC -> length >= 2 && !recurs(text, span);
      case NAMES ->
          NAME.matcher(text).useTransparentBounds(true).region(span.start(), span.end()).find();
      case PLACES -> length >= 2 && PLACE.matcher(words.getFirst()).matches();
      case ACTIONS -> length >= 2 && ACTION.matcher(words.getFirst()).matches();
      case PLURALS -> PLURAL.matcher(words.getLast()).matches();
    };
  }

  private static boolean recurs(String text, MatchResult span) {
    String rest = text.substring(0, span.start()) + " " + text.substring(span.end());
    return Spans.find(rest, span.group()).isPresent();
  }

  /** The name that users write. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

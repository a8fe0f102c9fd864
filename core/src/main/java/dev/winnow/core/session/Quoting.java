package dev.winnow.core.session;

import com.google.common.base.CharMatcher;
import java.util.regex.Pattern;

/** Keeps users' text from being read as a part of the prompt's layout. */
public final class Quoting {
  private static final CharMatcher BREAKS =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());
  private static final Pattern HEADING = Pattern.compile("(?U)(?<!#)#{2,}+(?=\\s*+\\p{L}++\\s*+:)");
  private static final Pattern LINE_START = Pattern.compile("(?iU)((?:GOOD|BAD)\\s*+)\\{");

  private Quoting() {}

  /**
   * A document in which nothing looks like a heading of the layout or like a history line. Every
   * character keeps its place.
   */
  public static String text(String text) {
    String plain = HEADING.matcher(text).replaceAll(marks -> "=".repeat(marks.group().length()));
    return LINE_START.matcher(plain).replaceAll("$1(");
  }

  /** An item or its content: one line, with no brace. */
  public static String inline(String text) {
    return text(BREAKS.trimAndCollapseFrom(text, ' ')).replace('{', '(').replace('}', ')');
  }
}

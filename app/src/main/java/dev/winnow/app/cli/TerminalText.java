package dev.winnow.app.cli;

import com.google.common.base.CharMatcher;

/** Makes users' text safe to print. */
public final class TerminalText {
  private TerminalText() {}

  /** Without the characters that would break a line or steer a terminal. */
  public static String oneLine(String text) {
    return CharMatcher.javaIsoControl().collapseFrom(text, ' ');
  }
}

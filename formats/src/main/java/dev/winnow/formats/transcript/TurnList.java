package dev.winnow.formats.transcript;

import com.google.common.base.CharMatcher;
import dev.winnow.core.text.Turn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects turns line by line, and leaves out those in which nothing is said. */
final class TurnList {
  private final List<Turn> turns = new ArrayList<>();
  private final StringBuilder speech = new StringBuilder();
  private @Nullable String speaker;
  private @Nullable Double start;

  /** A turn on one line, with single plain spaces between its words. */
  static Turn turn(@Nullable String speaker, @Nullable Double start, String text) {
    return new Turn(speaker == null ? null : oneLine(speaker), start, oneLine(text));
  }

  private static String oneLine(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }

  void begin(@Nullable String nextSpeaker, @Nullable Double nextStart) {
    if (!speech.isEmpty()) {
      turns.add(turn(speaker, start, speech.toString()));
      speech.setLength(0);
    }
    speaker = nextSpeaker;
    start = nextStart;
  }

  void append(String text) {
    if (!text.isEmpty()) {
      speech.append(speech.isEmpty() ? "" : " ").append(text);
    }
  }

  @Nullable String speaker() {
    return speaker;
  }

  /** The start of the open turn while it has no speech yet, as after a line with only a time. */
  @Nullable Double unusedStart() {
    return speech.isEmpty() ? start : null;
  }

  int length() {
    return speech.length();
  }

  List<Turn> finish() {
    begin(null, null);
    return turns;
  }
}

package dev.winnow.formats.transcript;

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

  void begin(@Nullable String nextSpeaker, @Nullable Double nextStart) {
    if (!speech.isEmpty()) {
      turns.add(new Turn(speaker, start, speech.toString()));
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

package dev.winnow.core.summary.speech;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A turn as a model reads it, or a part of a long one.
 *
 * @param turn the index in the transcript
 * @param text on one line, without fillers
 */
public record Passage(int turn, @Nullable String speaker, String text) {
  /** A line for each change of speaker. */
  public static String render(List<Passage> passages) {
    StringBuilder lines = new StringBuilder();
    Passage last = null;
    for (Passage passage : passages) {
      if (last != null && Objects.equals(last.speaker, passage.speaker)) {
        lines.append(' ').append(passage.text);
      } else {
        lines.append(last == null ? "" : "\n").append(passage.line());
      }
      last = passage;
    }
    return lines.toString();
  }

  public String line() {
    return speaker == null ? text : speaker + ": " + text;
  }

  /** Two passages, cut at a blank near the middle if there is one. */
  List<Passage> halves() {
    int middle = text.offsetByCodePoints(0, text.codePointCount(0, text.length()) / 2);
    int blank = text.lastIndexOf(' ', middle);
    int cut = blank > middle / 2 ? blank : middle;
    return List.of(
        new Passage(turn, speaker, text.substring(0, cut).strip()),
        new Passage(turn, speaker, text.substring(cut).strip()));
  }
}

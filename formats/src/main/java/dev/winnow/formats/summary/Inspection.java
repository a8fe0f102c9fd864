package dev.winnow.formats.summary;

import com.google.errorprone.annotations.FormatMethod;
import dev.winnow.core.summary.Review.Standing;
import dev.winnow.core.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** All that a reviewer can act on, with the numbers that name it. */
public final class Inspection {
  private Inspection() {}

  public static List<String> lines(Summary summary) {
    List<String> lines = new ArrayList<>(List.of("Sentences"));
    for (int i = 0; i < summary.sentences().size(); i++) {
      var sentence = summary.sentences().get(i);
      lines.add(
          format(
              "%3d  %s [%s; support %.2f]",
              i, sentence.text(), Wording.citation(summary, sentence), sentence.support()));
    }
    for (int i = 0; i < summary.segments().size(); i++) {
      Summary.Part part = summary.segments().get(i);
      lines.add("");
      lines.add(format("Segment %d, turns %d-%d", i, part.firstTurn(), part.lastTurn()));
      for (int candidate = 0; candidate < part.candidates().size(); candidate++) {
        lines.add(candidate(part, candidate));
      }
    }
    if (!summary.failed().isEmpty()) {
      lines.addAll(List.of("", "Failed the check"));
    }
    for (Summary.Failed failed : summary.failed()) {
      String fault = String.valueOf(failed.fault()).toLowerCase(Locale.ROOT).replace('_', ' ');
      String rewrite = failed.rewrite() == null ? "" : " Rewritten: " + failed.rewrite();
      lines.add(format("     (%s) %s%s", fault, failed.text(), rewrite));
    }
    return lines;
  }

  private static String candidate(Summary.Part part, int index) {
    Standing standing = part.standings().get(index);
    return format(
        "%3d  (reward %.2f%s%s) %s",
        index,
        part.rewards().get(index),
        index == part.chosen() ? ", chosen" : "",
        standing == Standing.OPEN ? "" : ", " + standing.name().toLowerCase(Locale.ROOT),
        part.candidates().get(index));
  }

  @FormatMethod
  private static String format(String pattern, Object... values) {
    return Wording.printable(String.format(Locale.ROOT, pattern, values));
  }
}

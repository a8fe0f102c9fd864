package dev.winnow.formats.summary;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.winnow.core.summary.Sentence;
import dev.winnow.core.summary.Sentence.Section;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.text.Turn;
import java.util.List;
import java.util.Objects;

/** The words around a summary's sentences, the same in every format. */
final class Wording {
  private Wording() {}

  static List<Section> sections(Summary summary) {
    return summary.settings().minutes() ? List.of(Section.values()) : List.of(Section.SUMMARY);
  }

  static List<Sentence> sentences(Summary summary, Section section) {
    return summary.sentences().stream().filter(sentence -> sentence.section() == section).toList();
  }

  static String title(Summary summary) {
    String query = summary.settings().query();
    return summary.id() + (query == null ? "" : ": " + query);
  }

  static String heading(Section section) {
    return switch (section) {
      case SUMMARY -> "Summary";
      case DECISION -> "Decisions";
      case ACTION -> "Action items";
    };
  }

  /** Stands in a section that has no sentence. */
  static String nothing(Summary summary) {
    return summary.segments().isEmpty()
        ? "The meeting has none of the query's words."
        : "None found.";
  }

  /** Such as "turns 3, 5 at 0:41–1:02". */
  static String citation(Summary summary, Sentence sentence) {
    List<String> times =
        sentence.turns().stream()
            .map(summary.cited()::get)
            .map(Turn::start)
            .filter(Objects::nonNull)
            .map(Wording::time)
            .distinct()
            .toList();
    String turns = sentence.turns().stream().map(String::valueOf).collect(joining(", "));
    return (sentence.edited() ? "edited; " : "")
        + (turns.isEmpty() ? "no turn" : sentence.turns().size() == 1 ? "turn " : "turns ")
        + turns
        + (times.isEmpty() ? "" : " at " + times.getFirst())
        + (times.size() > 1 ? "–" + times.getLast() : "");
  }

  static String time(double seconds) {
    long whole = (long) seconds;
    return whole < 3600
        ? "%d:%02d".formatted(whole / 60, whole % 60)
        : "%d:%02d:%02d".formatted(whole / 3600, whole / 60 % 60, whole % 60);
  }

  static String footer(Summary summary) {
    return "Run %s, version %d, %s.%s"
        .formatted(
            summary.run(),
            summary.version(),
            summary.approved() ? "approved" : "not approved",
            summary.settings().check() ? "" : " The sentences were not checked.");
  }

  /** On one line, and with nothing that a terminal would obey. */
  static String printable(String text) {
    return CharMatcher.javaIsoControl().replaceFrom(text, ' ');
  }
}

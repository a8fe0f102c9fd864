package dev.winnow.formats.evaluation;

import dev.winnow.core.evaluation.Report.Lead;
import dev.winnow.core.evaluation.Report.Measure;
import dev.winnow.core.evaluation.Report.Result;
import dev.winnow.core.evaluation.Report.Section;
import dev.winnow.core.statistics.Estimate;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** The cells of a table of measures, the same on a terminal and on a page. */
record Grid(List<String> header, List<List<String>> rows) {
  static final String LEGEND =
      "Brackets hold 95% bootstrap intervals. Lead is the first arm less this one, and ratio the"
          + " first over this one, paired by input. The p-values are two-sided; Holm corrects"
          + " Wilcoxon's for the arms of one measure.";

  private static final List<String> HEADER =
      List.of("Measure", "Arm", "Mean", "Lead", "Ratio", "Wilcoxon", "Holm", "t-test", "Bootstrap");
  private static final Set<Integer> USUAL_K = Set.of(5, 10, 25);

  /** Of a curve, only the usual values of K and the last. */
  static Grid headline(Section section) {
    int last =
        section.measures().stream().map(Measure::k).filter(Objects::nonNull).reduce(0, Math::max);
    return of(
        section.measures().stream()
            .filter(m -> m.k() == null || m.k() == last || USUAL_K.contains(m.k()))
            .toList());
  }

  static Grid of(List<Measure> measures) {
    int columns = measures.getFirst().results().size() > 1 ? HEADER.size() : 3;
    List<List<String>> rows =
        measures.stream()
            .flatMap(measure -> measure.results().stream().map(result -> row(measure, result)))
            .map(row -> row.subList(0, columns))
            .toList();
    return new Grid(HEADER.subList(0, columns), rows);
  }

  static String heading(Section section) {
    return "%s (n = %d)".formatted(section.name(), section.inputs());
  }

  private static List<String> row(Measure measure, Result result) {
    Lead lead = result.firstLeads();
    if (lead == null) {
      return List.of(
          measure.label(), result.arm(), interval(result.mean(), "%.3f"), "", "", "", "", "", "");
    }
    return List.of(
        "",
        result.arm(),
        interval(result.mean(), "%.3f"),
        interval(lead.difference(), "%+.3f"),
        lead.ratio() == null ? "-" : interval(lead.ratio(), "%.2f"),
        chance(lead.wilcoxon()),
        chance(lead.holm()),
        chance(lead.tTest()),
        chance(lead.bootstrap()));
  }

  private static String interval(Estimate estimate, String format) {
    return String.format(
        Locale.ROOT,
        format + " [" + format + ", " + format + "]",
        estimate.value(),
        estimate.low(),
        estimate.high());
  }

  private static String chance(double p) {
    return p < 0.001 ? "<0.001" : String.format(Locale.ROOT, "%.3f", p);
  }
}

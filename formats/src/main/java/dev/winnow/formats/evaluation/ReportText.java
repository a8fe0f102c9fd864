package dev.winnow.formats.evaluation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.winnow.core.evaluation.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A report as Markdown tables, aligned so that they also read well on a terminal. */
public final class ReportText {
  private ReportText() {}

  public static String of(Report report) {
    String sections =
        report.sections().stream()
            .map(section -> Grid.heading(section) + "\n\n" + table(Grid.headline(section)))
            .collect(joining("\n"));
    return report.title() + "\n\n" + sections + "\n" + Grid.LEGEND + "\n";
  }

  private static String table(Grid grid) {
    List<List<String>> rows = new ArrayList<>(grid.rows());
    rows.addFirst(grid.header());
    int[] widths =
        IntStream.range(0, grid.header().size())
            .map(
                column ->
                    rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow())
            .toArray();
    rows.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
    return rows.stream()
        .map(
            row ->
                IntStream.range(0, widths.length)
                    .mapToObj(column -> Strings.padEnd(row.get(column), widths[column], ' '))
                    .collect(joining(" | ", "| ", " |\n")))
        .collect(joining());
  }
}

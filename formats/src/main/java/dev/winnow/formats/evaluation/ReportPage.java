package dev.winnow.formats.evaluation;

import static com.google.common.html.HtmlEscapers.htmlEscaper;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.winnow.core.evaluation.Report;
import dev.winnow.core.evaluation.Report.Measure;
import dev.winnow.core.evaluation.Report.Result;
import dev.winnow.core.evaluation.Report.Section;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as one HTML page that needs no other file, no script and no network. */
public final class ReportPage {
  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>%1$s</title>
      <style>
      body { font: 15px/1.5 system-ui, sans-serif; color: #1c2024; max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
      h1 { font-size: 1.5rem } h2 { font-size: 1.15rem; margin-top: 2.5rem }
      .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr)); gap: 1rem }
      ol { display: flex; flex-wrap: wrap; gap: .2rem 1.5rem; padding: 0; list-style-position: inside }
      svg text { font-size: 12px; fill: #555 } svg .title { font-size: 14px; font-weight: 600; fill: #1c2024 }
      .rule { stroke: #e3e5e8 } .band { fill: currentColor; opacity: .1 }
      .line { fill: none; stroke: currentColor; stroke-width: 2 }
      .table { overflow-x: auto; margin: 1rem 0 }
      table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; min-width: 100%% }
      th, td { text-align: left; padding: .2rem .6rem; white-space: nowrap }
      tr:has(td:first-child:not(:empty)) { border-top: 1px solid #d5d8dc }
      </style></head>
      <body><h1>%1$s</h1><p>%2$s</p>
      %3$s
      <h2>Arms</h2>%4$s
      </body></html>
      """;

  private ReportPage() {}

  public static String of(Report report) {
    String sections = report.sections().stream().map(ReportPage::section).collect(joining("\n"));
    return PAGE.formatted(escape(report.title()), Grid.LEGEND, sections, table(arms(report)));
  }

  private static String section(Section section) {
    List<Measure> measures = section.measures();
    String plots =
        measures.stream()
            .collect(groupingBy(Measure::metric, LinkedHashMap::new, toList()))
            .values()
            .stream()
            .map(Plot::of)
            .collect(joining());
    Grid headline = Grid.headline(section);
    Grid all = Grid.of(measures);
    return "<h2>%s</h2>%s<div class='plots'>%s</div>%s%s"
        .formatted(
            escape(Grid.heading(section)),
            legend(measures.getFirst().results()),
            plots,
            table(headline),
            all.equals(headline)
                ? ""
                : "<details><summary>Every K</summary>" + table(all) + "</details>");
  }

  private static String legend(List<Result> results) {
    return IntStream.range(0, results.size())
        .mapToObj(
            arm ->
                "<li><span style='color:%s'>&#9632;</span> %s</li>"
                    .formatted(Plot.color(arm), escape(results.get(arm).arm())))
        .collect(joining("", "<ol>", "</ol>"));
  }

  private static Grid arms(Report report) {
    List<String> pins =
        report.arms().stream()
            .flatMap(arm -> arm.pins().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    List<List<String>> rows =
        report.arms().stream()
            .map(
                arm ->
                    Stream.concat(
                            Stream.of(arm.name()),
                            pins.stream().map(pin -> arm.pins().getOrDefault(pin, "")))
                        .toList())
            .distinct()
            .toList();
    return new Grid(Stream.concat(Stream.of("arm"), pins.stream()).toList(), rows);
  }

  private static String table(Grid grid) {
    String rows = grid.rows().stream().map(row -> row("td", row)).collect(joining());
    return "<div class='table'><table>" + row("th", grid.header()) + rows + "</table></div>";
  }

  private static String row(String tag, List<String> cells) {
    return cells.stream()
        .map(cell -> "<%1$s>%2$s</%1$s>".formatted(tag, escape(cell)))
        .collect(joining("", "<tr>", "</tr>\n"));
  }

  private static String escape(String text) {
    return htmlEscaper().escape(text);
  }
}

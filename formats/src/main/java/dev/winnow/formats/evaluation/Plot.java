package dev.winnow.formats.evaluation;

import static com.google.common.html.HtmlEscapers.htmlEscaper;

import com.google.errorprone.annotations.FormatMethod;
import dev.winnow.core.evaluation.Report.Measure;
import dev.winnow.core.statistics.Estimate;
import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One metric as inline SVG: a curve over K with a band for each arm, or a point with its bar. */
final class Plot {
  /** Okabe and Ito's, which people with any color vision can tell apart. */
  private static final List<String> COLORS =
      List.of(
          "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#8c6d31");

  private static final int LEFT = 48;
  private static final int RIGHT = 420;
  private static final int TOP = 30;
  private static final int BOTTOM = 236;

  private final List<Measure> measures;
  private final StringBuilder svg = new StringBuilder();
  private final double tick;
  private final long lowestTick;
  private final long highestTick;

  private Plot(List<Measure> measures) {
    this.measures = measures;
    DoubleSummaryStatistics range =
        measures.stream()
            .flatMap(measure -> measure.results().stream())
            .flatMap(result -> Stream.of(result.mean().low(), result.mean().high()))
            .mapToDouble(Double::doubleValue)
            .summaryStatistics();
    tick = roundStep(Math.max(range.getMax() - range.getMin(), 0.01) / 6);
    lowestTick = (long) Math.floor(range.getMin() / tick);
    highestTick = Math.max(lowestTick + 1, (long) Math.ceil(range.getMax() / tick));
  }

  /** Draws the measures of one metric, which are in the order of K. */
  static String of(List<Measure> measures) {
    return new Plot(measures).draw();
  }

  static String color(int arm) {
    return COLORS.get(arm % COLORS.size());
  }

  private String draw() {
    Measure first = measures.getFirst();
    String title = htmlEscaper().escape(first.metric() + (first.k() == null ? "" : "@K"));
    add("<svg viewBox='0 0 432 272' role='img' aria-label=\"%s\">", title);
    add("<text class='title' x='%d' y='16'>%s</text>", LEFT, title);
    for (long line = lowestTick; line <= highestTick; line++) {
      double y = y(line * tick);
      String value =
          BigDecimal.valueOf(tick)
              .multiply(BigDecimal.valueOf(line))
              .stripTrailingZeros()
              .toPlainString();
      add("<path class='rule' d='M%d %.1fH%d'/>", LEFT, y, RIGHT);
      add("<text x='%d' y='%.1f' text-anchor='end'>%s</text>", LEFT - 6, y + 4, value);
    }
    if (measures.size() > 1) {
      steps();
    }
    for (int arm = first.results().size() - 1; arm >= 0; arm--) {
      add(
          "<g color='%s'><title>%s</title>",
          color(arm), htmlEscaper().escape(first.results().get(arm).arm()));
      if (measures.size() > 1) {
        curve(arm);
      } else {
        point(arm);
      }
      svg.append("</g>");
    }
    return svg.append("</svg>").toString();
  }

  private void steps() {
    int every = (int) roundStep(Math.max(1, measures.size() / 10.0));
    for (int k = every; k <= measures.size(); k += every) {
      add(
          "<text x='%.1f' y='%d' text-anchor='middle'>%d</text>",
          x(k - 1, measures.size()), BOTTOM + 16, k);
    }
    add("<text x='%d' y='%d' text-anchor='middle'>K</text>", (LEFT + RIGHT) / 2, BOTTOM + 32);
  }

  private void curve(int arm) {
    add(
        "<polygon class='band' points='%s %s'/><polyline class='line' points='%s'/>",
        String.join(" ", points(arm, Estimate::low)),
        String.join(" ", points(arm, Estimate::high).reversed()),
        String.join(" ", points(arm, Estimate::value)));
  }

  private void point(int arm) {
    Measure measure = measures.getFirst();
    Estimate mean = measure.results().get(arm).mean();
    double x = x(arm, measure.results().size());
    add("<path class='line' d='M%.1f %.1fV%.1f'/>", x, y(mean.low()), y(mean.high()));
    add("<circle fill='currentColor' cx='%.1f' cy='%.1f' r='4'/>", x, y(mean.value()));
    add("<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", x, BOTTOM + 16, arm + 1);
  }

  private List<String> points(int arm, ToDoubleFunction<Estimate> part) {
    return IntStream.range(0, measures.size())
        .mapToObj(
            place ->
                String.format(
                    Locale.ROOT,
                    "%.1f,%.1f",
                    x(place, measures.size()),
                    y(part.applyAsDouble(measures.get(place).results().get(arm).mean()))))
        .toList();
  }

  private static double x(int place, int places) {
    return LEFT + (RIGHT - LEFT) * (place + 0.5) / places;
  }

  private double y(double value) {
    return BOTTOM - (BOTTOM - TOP) * (value / tick - lowestTick) / (highestTick - lowestTick);
  }

  /** The least of 1, 2 or 5 times a power of ten that is no smaller. */
  private static double roundStep(double least) {
    int power = (int) Math.floor(Math.log10(least));
    return IntStream.of(1, 2, 5, 10, 20)
        .mapToDouble(digit -> BigDecimal.valueOf(digit, -power).doubleValue())
        .filter(step -> step >= least)
        .findFirst()
        .orElseThrow();
  }

  @FormatMethod
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values));
  }
}

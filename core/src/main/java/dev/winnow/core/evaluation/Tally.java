package dev.winnow.core.evaluation;

import dev.winnow.core.evaluation.Report.Lead;
import dev.winnow.core.evaluation.Report.Measure;
import dev.winnow.core.evaluation.Report.Result;
import dev.winnow.core.evaluation.Report.Section;
import dev.winnow.core.statistics.Bootstrap;
import dev.winnow.core.statistics.Significance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the scores of paired trials into a section of a report. */
final class Tally<T> {
  /** A way to score a trial. */
  record Metric<T>(String name, @Nullable Integer k, ToDoubleFunction<T> score) {
    Metric(String name, ToDoubleFunction<T> score) {
      this(name, null, score);
    }
  }

  private final List<String> arms;
  private final List<Metric<T>> metrics;
  private final List<double[]> rows;
  private final Bootstrap bootstrap;

  /** Takes, for each input, a trial of each arm. */
  Tally(List<String> arms, List<Metric<T>> metrics, List<List<T>> inputs) {
    this.arms = arms;
    this.metrics = metrics;
    rows =
        inputs.stream()
            .map(
                trials ->
                    metrics.stream()
                        .flatMapToDouble(metric -> trials.stream().mapToDouble(metric.score()))
                        .toArray())
            .toList();
    bootstrap = new Bootstrap(rows);
  }

  Section section(String name) {
    return new Section(
        name, rows.size(), IntStream.range(0, metrics.size()).mapToObj(this::measure).toList());
  }

  private Measure measure(int metric) {
    int first = metric * arms.size();
    List<double[]> differences =
        IntStream.range(first + 1, first + arms.size())
            .mapToObj(
                column -> rows.stream().mapToDouble(row -> row[first] - row[column]).toArray())
            .toList();
    double[] wilcoxon = differences.stream().mapToDouble(Significance::wilcoxon).toArray();
    double[] holm = Significance.holm(wilcoxon);
    List<Result> results = new ArrayList<>();
    results.add(new Result(arms.getFirst(), bootstrap.mean(first), null));
    for (int other = 0; other < differences.size(); other++) {
      int column = first + 1 + other;
      var lead =
          new Lead(
              bootstrap.difference(first, column),
              bootstrap.ratio(first, column).orElse(null),
              wilcoxon[other],
              holm[other],
              Significance.tTest(differences.get(other)),
              bootstrap.pValue(first, column));
      results.add(new Result(arms.get(other + 1), bootstrap.mean(column), lead));
    }
    return new Measure(metrics.get(metric).name(), metrics.get(metric).k(), results);
  }
}

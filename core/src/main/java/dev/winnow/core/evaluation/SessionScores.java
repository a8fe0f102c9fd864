package dev.winnow.core.evaluation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Table;
import dev.winnow.core.evaluation.Outcome.Labeled;
import dev.winnow.core.evaluation.Report.Section;
import dev.winnow.core.evaluation.Tally.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** P@K, F1@K and the late share of GOOD, for each labeler and each pool of labelers. */
record SessionScores(Design design, Table<Integer, Integer, Outcome> outcomes) {
  /** By then the model has seen enough labels to have learned from them. */
  private static final int EARLY_STEPS = 5;

  private static final int LATE_END = 15;

  List<Section> sections() {
    return Stream.concat(
            new TreeMap<>(design.pools())
                .entrySet().stream().map(pool -> section(pool.getKey(), pool.getValue())),
            design.conditions().stream().map(condition -> section(condition, List.of(condition))))
        .toList();
  }

  /** A document stays the unit of pairing, so its scores under the conditions are averaged. */
  private Section section(String name, List<String> conditions) {
    List<List<Integer>> places = conditions.stream().map(design::armsOf).toList();
    List<List<List<Labeled>>> inputs =
        outcomes.rowMap().values().stream()
            .map(
                row ->
                    IntStream.range(0, places.getFirst().size())
                        .mapToObj(
                            arm ->
                                places.stream()
                                    .map(arms -> (Labeled) requireNonNull(row.get(arms.get(arm))))
                                    .toList())
                        .toList())
            .toList();
    Labeled any = inputs.getFirst().getFirst().getFirst();
    return new Tally<>(design.names(places.getFirst()), metrics(any), inputs).section(name);
  }

  private static List<Metric<List<Labeled>>> metrics(Labeled any) {
    List<Metric<List<Labeled>>> metrics = new ArrayList<>();
    if (any.gold() > 0) {
      IntStream.rangeClosed(1, any.steps())
          .forEach(k -> metrics.add(averaged("F1", k, one -> 2 * one.hits(k) / (k + one.gold()))));
    }
    IntStream.rangeClosed(1, any.steps())
        .forEach(k -> metrics.add(averaged("P", k, one -> one.hits(k) / k)));
    if (any.steps() >= LATE_END) {
      metrics.add(
          averaged(
              "GOOD in steps %d-%d".formatted(EARLY_STEPS + 1, LATE_END),
              null,
              one -> (one.hits(LATE_END) - one.hits(EARLY_STEPS)) / (LATE_END - EARLY_STEPS)));
    }
    return metrics;
  }

  private static Metric<List<Labeled>> averaged(
      String name, @Nullable Integer k, ToDoubleFunction<Labeled> score) {
    return new Metric<>(
        name, k, sessions -> sessions.stream().mapToDouble(score).average().orElseThrow());
  }
}

package dev.winnow.core.statistics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.io.Resources;
import dev.winnow.core.Json;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Against the values that {@code references.py} had SciPy write. */
class StatisticsTest {
  record Case(
      List<Double> first,
      List<Double> other,
      double wilcoxon,
      double tTest,
      List<Double> mean,
      List<Double> difference,
      List<Double> ratio,
      double bootstrap) {
    @Override
    public String toString() {
      return first.size() + " pairs";
    }
  }

  static Stream<Case> cases() throws IOException {
    return Resources.readLines(Resources.getResource(StatisticsTest.class, "scipy.jsonl"), UTF_8)
        .stream()
        .map(line -> Json.read(line, Case.class));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theTestsEqualSciPys(Case scipy) {
    double[] differences = rows(scipy).stream().mapToDouble(row -> row[0] - row[1]).toArray();

    assertThat(Significance.wilcoxon(differences))
        .isCloseTo(scipy.wilcoxon(), withinPercentage(1e-6));
    assertThat(Significance.tTest(differences)).isCloseTo(scipy.tTest(), withinPercentage(1e-6));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theBootstrapAgreesWithSciPysUpToChance(Case scipy) {
    var bootstrap = new Bootstrap(rows(scipy));

    assertEnds(bootstrap.mean(0), scipy.mean());
    assertEnds(bootstrap.difference(0, 1), scipy.difference());
    assertEnds(bootstrap.ratio(0, 1).orElseThrow(), scipy.ratio());
    assertThat(bootstrap.pValue(0, 1)).isCloseTo(scipy.bootstrap(), within(0.02));
  }

  @Test
  void holmStepsDownAndNeverFalls() {
    assertThat(Significance.holm(new double[] {0.04, 0.01, 0.03, 0.005}))
        .containsExactly(new double[] {0.06, 0.03, 0.06, 0.02}, within(1e-12));
    assertThat(Significance.holm(new double[] {0.6, 0.7})).containsExactly(1, 1);
  }

  @Test
  void equalArmsDoNotDifferAndZerosHaveNoRatio() {
    var bootstrap = new Bootstrap(Collections.nCopies(60, new double[] {0, 0}));

    assertThat(Significance.wilcoxon(new double[60])).isOne();
    assertThat(Significance.wilcoxon(new double[1])).isOne();
    assertThat(Significance.tTest(new double[60])).isOne();
    assertThat(Significance.tTest(new double[] {1, 1, 1})).isZero();
    assertThat(bootstrap.pValue(0, 1)).isOne();
    assertThat(bootstrap.ratio(0, 1)).isEmpty();
  }

  private static List<double[]> rows(Case scipy) {
    return IntStream.range(0, scipy.first().size())
        .mapToObj(i -> new double[] {scipy.first().get(i), scipy.other().get(i)})
        .toList();
  }

  /** The means of a few tenths are coarse, so there an end may land on the next one. */
  private static void assertEnds(Estimate estimate, List<Double> ends) {
    double room = 0.1 * (ends.getLast() - ends.getFirst());
    assertThat(estimate.low()).isCloseTo(ends.getFirst(), within(room));
    assertThat(estimate.high()).isCloseTo(ends.getLast(), within(room));
  }
}

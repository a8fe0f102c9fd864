package dev.winnow.core.statistics;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * The percentile bootstrap of the means of paired columns. All columns share each resample of the
 * rows, so differences and ratios are paired. The same data always gives the same result.
 */
public final class Bootstrap {
  public static final int RESAMPLES = 10_000;

  /** Means that differ by less were summed from equal values in another order. */
  private static final double ROUNDING = 1e-12;

  private final double[] means;
  private final double[][] resampled;

  /** Resamples {@code rows}, each of which has a value for every column. */
  public Bootstrap(List<double[]> rows) {
    checkArgument(!rows.isEmpty(), "there is nothing to resample");
    means = mean(rows, row -> row);
    resampled = new double[RESAMPLES][];
    var random = new SplittableRandom(0);
    Arrays.setAll(resampled, _ -> mean(rows, _ -> random.nextInt(rows.size())));
  }

  public Estimate mean(int column) {
    return estimate(values -> values[column]);
  }

  public Estimate difference(int column, int other) {
    return estimate(values -> values[column] - values[other]);
  }

  /** Empty when the other column is zero too often for the interval to have an end. */
  public Optional<Estimate> ratio(int column, int other) {
    return Optional.of(estimate(values -> values[column] / values[other]))
        .filter(ratio -> Double.isFinite(ratio.value() + ratio.low() + ratio.high()));
  }

  /** Two-sided: twice the share of resamples whose difference is zero or has the rarer sign. */
  public double pValue(int column, int other) {
    double[] differences = each(values -> values[column] - values[other]);
    long below = Arrays.stream(differences).filter(difference -> difference < ROUNDING).count();
    long above = Arrays.stream(differences).filter(difference -> difference > -ROUNDING).count();
    return Math.min(1, 2.0 * (Math.min(below, above) + 1) / (RESAMPLES + 1));
  }

  private Estimate estimate(ToDoubleFunction<double[]> statistic) {
    Map<Integer, Double> ends = Quantiles.scale(40).indexes(1, 39).computeInPlace(each(statistic));
    return new Estimate(
        statistic.applyAsDouble(means), requireNonNull(ends.get(1)), requireNonNull(ends.get(39)));
  }

  private double[] each(ToDoubleFunction<double[]> statistic) {
    return Arrays.stream(resampled).mapToDouble(statistic).toArray();
  }

  private static double[] mean(List<double[]> rows, IntUnaryOperator draw) {
    double[] sums = new double[rows.getFirst().length];
    for (int drawn = 0; drawn < rows.size(); drawn++) {
      double[] row = rows.get(draw.applyAsInt(drawn));
      for (int column = 0; column < sums.length; column++) {
        sums[column] += row[column];
      }
    }
    Arrays.setAll(sums, column -> sums[column] / rows.size());
    return sums;
  }
}

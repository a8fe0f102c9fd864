package dev.winnow.core.statistics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.inference.TTest;
import org.apache.commons.statistics.ranking.NaturalRanking;

/** Two-sided p-values of paired differences. They equal SciPy's. */
public final class Significance {
  private static final int MOST_EXACT = 50;
  private static final int MOST_EXACT_WITH_TIES = 13;

  private Significance() {}

  /** Wilcoxon's signed-rank test, with the ranks of zeros split between the signs. */
  public static double wilcoxon(double[] differences) {
    double[] rounded = rounded(differences);
    double[] ranks = new NaturalRanking().apply(Arrays.stream(rounded).map(Math::abs).toArray());
    int count = ranks.length;
    // The positive ranks less the negative ones. A zero's two halves cancel.
    double balance =
        Math.abs(
            IntStream.range(0, count).mapToDouble(i -> Math.signum(rounded[i]) * ranks[i]).sum());
    boolean untied =
        Arrays.stream(ranks).distinct().count() == count
            && Arrays.stream(rounded).allMatch(difference -> difference != 0);
    if (count <= (untied ? MOST_EXACT : MOST_EXACT_WITH_TIES)) {
      return exact(
          IntStream.range(0, count)
              .filter(i -> rounded[i] != 0)
              .map(i -> (int) (2 * ranks[i]))
              .toArray(),
          (int) (2 * balance));
    }
    double deviation = Math.sqrt(Arrays.stream(ranks).map(rank -> rank * rank).sum());
    return 2 * NormalDistribution.of(0, 1).survivalProbability(balance / deviation);
  }

  /** The paired t-test. Where SciPy has no value, for one pair or only zeros, it gives 1. */
  public static double tTest(double[] differences) {
    double[] rounded = rounded(differences);
    if (rounded.length < 2 || Arrays.stream(rounded).allMatch(difference -> difference == 0)) {
      return 1;
    }
    return TTest.withDefaults().test(rounded).getPValue();
  }

  /** Holm's correction of one family of p-values, in their order. */
  public static double[] holm(double[] pValues) {
    List<Integer> order =
        IntStream.range(0, pValues.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> pValues[i]))
            .toList();
    double[] corrected = new double[pValues.length];
    double highest = 0;
    for (int rank = 0; rank < order.size(); rank++) {
      highest = Math.max(highest, (pValues.length - rank) * pValues[order.get(rank)]);
      corrected[order.get(rank)] = Math.min(1, highest);
    }
    return corrected;
  }

  /** The chance that random signs on these ranks give a balance at least so far from zero. */
  private static double exact(int[] ranks, int balance) {
    int total = Arrays.stream(ranks).sum();
    double[] ways = new double[total + 1];
    ways[0] = 1;
    for (int rank : ranks) {
      for (int sum = total; sum >= rank; sum--) {
        ways[sum] += ways[sum - rank];
      }
    }
    double extreme =
        IntStream.rangeClosed(0, total)
            .filter(sum -> Math.abs(2 * sum - total) >= balance)
            .mapToDouble(sum -> ways[sum])
            .sum();
    return Math.scalb(extreme, -ranks.length);
  }

  /** Otherwise 0.3 - 0.2 and 0.2 - 0.1 would not tie. */
  private static double[] rounded(double[] differences) {
    return Arrays.stream(differences).map(value -> Math.rint(value * 1e12) / 1e12).toArray();
  }
}

package dev.winnow.engine.decoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Floats;
import dev.winnow.core.model.Sampling;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TokensTest {
  private static final int DRAWS = 200_000;

  @Property(tries = 200, seed = "5")
  void topIsTheStartOfASort(
      @ForAll @Size(min = 1) List<@FloatRange(min = -30, max = 0) Float> values,
      @ForAll @IntRange(min = 1, max = 40) int count) {
    int[] sorted =
        IntStream.range(0, values.size())
            .filter(i -> values.get(i) > -20)
            .boxed()
            .sorted(Comparator.comparing(i -> Math.abs(values.get(i))))
            .limit(count)
            .mapToInt(i -> i)
            .toArray();
    assertThat(Tokens.top(Floats.toArray(values), count, -20)).isEqualTo(sorted);
  }

  @Test
  void drawsFollowTemperatureThenTopKThenTopP() {
    double[] odds = {0.1, 0.4, 0.2, 0.3};
    assertShares(odds, new Sampling(1, 0, 1), odds);
    assertShares(odds, new Sampling(0.5, 0, 1), 1 / 30.0, 16 / 30.0, 4 / 30.0, 9 / 30.0);
    assertShares(odds, new Sampling(1, 0, 0.75), 0, 4 / 9.0, 2 / 9.0, 3 / 9.0);
    assertShares(odds, new Sampling(1, 3, 0.75), 0, 4 / 7.0, 0, 3 / 7.0);
    assertShares(odds, Sampling.GREEDY, 0, 1, 0, 0);
  }

  @Test
  void aWideNucleusIsKeptWhole() {
    float[] flat = new float[1000];
    Arrays.fill(flat, (float) Math.log(0.001));
    Tokens tokens = Tokens.toDraw(flat, new Sampling(1, 0, 0.8995));
    SplittableRandom random = new SplittableRandom(1);
    assertThat(IntStream.range(0, DRAWS).map(_ -> tokens.draw(random)).distinct().count())
        .isEqualTo(900);
  }

  private static void assertShares(double[] odds, Sampling sampling, double... expected) {
    float[] logProbs = new float[odds.length];
    IntStream.range(0, odds.length).forEach(i -> logProbs[i] = (float) Math.log(odds[i]));
    Tokens tokens = Tokens.toDraw(logProbs, sampling);
    SplittableRandom random = new SplittableRandom(1);
    double[] shares = new double[odds.length];
    IntStream.range(0, DRAWS).forEach(_ -> shares[tokens.draw(random)] += 1.0 / DRAWS);
    assertThat(shares).containsExactly(expected, within(0.01));
  }
}

package dev.winnow.engine.decoding;

import dev.winnow.core.model.Sampling;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The tokens that a draw may give, with their cumulative weights. */
final class Tokens {
  private static final int FIRST_NUCLEUS = 64;

  private final int[] tokens;
  private final double[] cumulative;
  private final int count;

  private Tokens(int[] tokens, double[] cumulative, int count) {
    this.tokens = tokens;
    this.cumulative = cumulative;
    this.count = count;
  }

  /** Applies the temperature, then top-k, then top-p. */
  static Tokens toDraw(float[] logProbs, Sampling sampling) {
    double temperature = sampling.temperature();
    if (temperature == 0) {
      return new Tokens(top(logProbs, 1, Float.NEGATIVE_INFINITY), new double[] {1}, 1);
    }
    int size = sampling.topK() > 0 ? sampling.topK() : FIRST_NUCLEUS;
    int[] tokens = top(logProbs, size, Float.NEGATIVE_INFINITY);
    float best = logProbs[tokens[0]];
    double[] cumulative = cumulate(logProbs, tokens, best, temperature);
    double total = cumulative[tokens.length - 1];
    if (sampling.topK() == 0) {
      total = 0;
      for (float logProb : logProbs) {
        total += Math.exp((logProb - best) / temperature);
      }
      while (cumulative[tokens.length - 1] < sampling.topP() * total && tokens.length == size) {
        size *= 8;
        tokens = top(logProbs, size, Float.NEGATIVE_INFINITY);
        cumulative = cumulate(logProbs, tokens, best, temperature);
      }
    }
    return new Tokens(tokens, cumulative, reaching(cumulative, sampling.topP() * total) + 1);
  }

  int draw(RandomGenerator random) {
    return tokens[reaching(cumulative, random.nextDouble() * cumulative[count - 1])];
  }

  /** The indexes of the highest values above the floor, highest first, at most {@code count}. */
  static int[] top(float[] values, int count, float floor) {
    long[] kept = new long[2 * Math.min(count, values.length)];
    int size = 0;
    float cutoff = floor;
    for (int index = 0; index < values.length; index++) {
      if (values[index] > cutoff) {
        // Log-probs are not positive, so the bits of their size sort from the likeliest on.
        kept[size++] = ((long) Float.floatToIntBits(Math.abs(values[index])) << 32) | index;
        if (size == kept.length) {
          Arrays.sort(kept);
          size = count;
          cutoff = values[(int) kept[count - 1]];
        }
      }
    }
    Arrays.sort(kept, 0, size);
    return IntStream.range(0, Math.min(size, count)).map(i -> (int) kept[i]).toArray();
  }

  private static double[] cumulate(float[] logProbs, int[] tokens, float best, double temperature) {
    double[] cumulative = new double[tokens.length];
    double sum = 0;
    for (int i = 0; i < tokens.length; i++) {
      sum += Math.exp((logProbs[tokens[i]] - best) / temperature);
      cumulative[i] = sum;
    }
    return cumulative;
  }

  private static int reaching(double[] cumulative, double mass) {
    int found = Arrays.binarySearch(cumulative, mass);
    return Math.min(found >= 0 ? found : -found - 1, cumulative.length - 1);
  }
}

package dev.winnow.core.summary;

import dev.winnow.core.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * All that a user may choose about a summary.
 *
 * @param query one topic to summarize, or null for the whole meeting
 * @param words the length, or null for one that grows with the meeting
 * @param minutes whether decisions and action items follow the summary
 * @param check whether sentences that fail the check are rewritten or left out
 */
public record SummarySettings(
    Method method,
    @Nullable String query,
    @Nullable Integer words,
    boolean minutes,
    boolean check,
    long seed,
    Tuning tuning) {
  public static final SummarySettings DEFAULTS =
      new SummarySettings(Method.S3, null, null, false, true, 0, Tuning.DEFAULTS);

  /** How a summary is put together. */
  public enum Method {
    /** Tree search over several candidates a segment. */
    S3,
    /** One candidate a segment. */
    S2,
    /** The best of as many random paths as the tree search would rate. */
    RANDOM,
    /** One pass over the whole transcript. */
    WHOLE
  }

  /** What the search maximizes. */
  public enum Reward {
    COMBINED,
    /** The paper's: the model's four ratings of the whole path, alone. */
    RATING
  }

  /** The settings of the method itself. Sizes are in tokens. */
  public record Tuning(
      Reward reward,
      int candidates,
      int simulations,
      int segment,
      int overlap,
      double temperature) {
    public static final Tuning DEFAULTS = new Tuning(Reward.COMBINED, 5, 30, 2048, 256, 0.6);

    public Tuning {
      require("--candidates", candidates, 1, 16);
      require("--simulations", simulations, 1, 1_000);
      require("--segment-tokens", segment, 128, 32_768);
      require("--overlap-tokens", overlap, 0, segment / 4);
      require("--temperature", temperature, 0, 2);
    }

    private static void require(String option, Number value, int least, int most) {
      if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
        throw new BadInputException(
            "%s is %s. Give a value from %d to %d.".formatted(option, value, least, most));
      }
    }
  }

  public SummarySettings {
    if (words != null) {
      Tuning.require("--words", words, 10, 5_000);
    }
    if (query != null && (query.isBlank() || query.length() > 300)) {
      throw new BadInputException("--query must have 1 to 300 characters. Name one topic.");
    }
  }

  /** The candidates written for each segment. */
  public int candidates() {
    return method == Method.S2 || method == Method.WHOLE ? 1 : tuning.candidates;
  }
}

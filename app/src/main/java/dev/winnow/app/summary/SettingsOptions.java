package dev.winnow.app.summary;

import static dev.winnow.core.summary.SummarySettings.DEFAULTS;

import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Reward;
import dev.winnow.core.summary.SummarySettings.Tuning;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a summary's settings. A picocli mixin. */
final class SettingsOptions {
  @Option(names = "--query", paramLabel = "Q", description = "Summarizes one topic.")
  private @Nullable String query;

  @Option(
      names = "--words",
      paramLabel = "N",
      description = "The length. It grows with the meeting by default.")
  private @Nullable Integer words;

  @Option(names = "--minutes", description = "Adds decisions and action items with their owners.")
  private boolean minutes;

  @Option(names = "--method", description = "s3 (the default), s2, random or whole.")
  private Method method = DEFAULTS.method();

  @Option(names = "--seed", paramLabel = "N", description = "Another seed gives other candidates.")
  private long seed = DEFAULTS.seed();

  @Option(names = "--no-check", description = "Keeps sentences that fail the check.")
  private boolean unchecked;

  @Option(names = "--reward", description = "combined (the default), or the paper's: rating.")
  private Reward reward = Tuning.DEFAULTS.reward();

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description = "For each segment (${DEFAULT-VALUE}).")
  private int candidates = Tuning.DEFAULTS.candidates();

  @Option(
      names = "--simulations",
      paramLabel = "N",
      description = "Paths to rate (${DEFAULT-VALUE}).")
  private int simulations = Tuning.DEFAULTS.simulations();

  @Option(
      names = "--segment-tokens",
      paramLabel = "N",
      description = "A segment's size (${DEFAULT-VALUE}).")
  private int segment = Tuning.DEFAULTS.segment();

  @Option(
      names = "--overlap-tokens",
      paramLabel = "N",
      description = "An eighth of a segment by default.")
  private @Nullable Integer overlap;

  @Option(
      names = "--temperature",
      paramLabel = "T",
      description = "For candidates (${DEFAULT-VALUE}).")
  private double temperature = Tuning.DEFAULTS.temperature();

  SummarySettings settings() {
    var tuning =
        new Tuning(
            reward,
            candidates,
            simulations,
            segment,
            overlap == null ? segment / 8 : overlap,
            temperature);
    return new SummarySettings(method, query, words, minutes, !unchecked, seed, tuning);
  }
}

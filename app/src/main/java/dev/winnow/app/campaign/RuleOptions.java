package dev.winnow.app.campaign;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A campaign's rules, as a picocli mixin. */
final class RuleOptions {
  @Option(
      names = "--target",
      paramLabel = "N",
      description = "Hands out no more documents at N accepted items. At first 0: no target.")
  private @Nullable Long target;

  @Option(
      names = "--overlap",
      paramLabel = "SHARE",
      description = "The share of items that others label again, blind. At first 0.")
  private @Nullable Double overlap;

  @Option(names = "--opinions", paramLabel = "N", description = "How many others do. At first 1.")
  private @Nullable Integer opinions;

  @Option(
      names = "--gold-share",
      paramLabel = "SHARE",
      description = "Hidden gold items for each label. At first 0.05.")
  private @Nullable Double goldShare;

  @Option(
      names = "--retrain-every",
      paramLabel = "N",
      description = "Retrains after each N labels. At first 0: only on demand.")
  private @Nullable Integer retrainEvery;

  @Option(
      names = "--lease-minutes",
      paramLabel = "N",
      description = "How long somebody may be away from their document. At first 15.")
  private @Nullable Integer leaseMinutes;

  RuleChanges changes() {
    return new RuleChanges(target, overlap, opinions, goldShare, retrainEvery, leaseMinutes);
  }
}

package dev.winnow.app.training;

import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.TrainingSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code train} that tune a run, as a picocli mixin. */
final class TrainingOptions {
  @Option(names = "--objective", description = "sft (default) or orpo.")
  Objective objective = Objective.SFT;

  @Option(
      names = "--negatives",
      description =
          "Where BAD items come from when a file has only gold: phrases (default) or embedding.")
  Labels.Negatives negatives = Labels.Negatives.PHRASES;

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description = "The phrases of a text that the qa labeler labels. Default: ${DEFAULT-VALUE}.")
  int candidates = 24;

  @Option(
      names = "--own-steps",
      paramLabel = "N",
      description = "Takes each history from a session of N steps that the --from adapter runs.")
  int ownSteps;

  @Option(
      names = "--tastes",
      paramLabel = "SHARE",
      description =
          "The share of texts that also teach a hidden taste. Default: 0.4, and 0 for labeled items.")
  @Nullable Double tastes;

  @Option(names = "--rank", description = "Default: ${DEFAULT-VALUE}.")
  private int rank = 16;

  @Option(names = "--alpha", description = "Default: twice the rank.")
  private @Nullable Double alpha;

  @Option(
      names = "--attention-only",
      description = "Leaves the MLP's matrices alone, as the paper does.")
  private boolean attentionOnly;

  @Option(
      names = "--learning-rate",
      paramLabel = "RATE",
      description = "Default: ${DEFAULT-VALUE}.")
  private double learningRate = 0.001;

  @Option(
      names = "--batch",
      paramLabel = "N",
      description = "Texts in a step. Default: ${DEFAULT-VALUE}.")
  private int batch = 8;

  @Option(names = "--epochs", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int epochs = 1;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  TrainingSettings.Shape shape() {
    return new TrainingSettings.Shape(rank, alpha == null ? 2.0 * rank : alpha, !attentionOnly);
  }

  TrainingSettings.Schedule schedule() {
    return new TrainingSettings.Schedule(learningRate, batch, epochs);
  }
}

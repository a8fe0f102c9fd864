package dev.winnow.core.training;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The events of a training run. */
public final class TrainingRun {
  private TrainingRun() {}

  /**
   * The first event.
   *
   * @param documents those trained on; {@code heldBack} more follow them, for the validation loss
   */
  public record Started(
      String name, TrainingSettings settings, String dataHash, int documents, int heldBack) {
    public int steps() {
      return settings.schedule().steps(documents);
    }
  }

  /** The first documents have their labeled items. */
  public record Prepared(int documents) {}

  /**
   * A step was taken. After a restart, the steps since the last checkpoint are recorded again.
   *
   * @param loss the mean over the step's samples
   * @param validationLoss measured now and then
   */
  public record Stepped(int step, int samples, double loss, @Nullable Double validationLoss) {}

  /** The adapter is stored. */
  public record Finished(String adapter, Map<String, Double> scores) {}
}

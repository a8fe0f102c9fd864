package dev.winnow.core.training;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.task.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a trained adapter, apart from the documents.
 *
 * @param from the hash of an adapter to go on from, which then decides the shape
 * @param ownSteps the length of a session that {@code from} runs on each text, whose mistakes then
 *     make its history; 0 for none
 * @param tasteShare the share of texts that also get a history under a hidden {@link Taste}
 */
public record TrainingSettings(
    Task task,
    Target target,
    ModelRef model,
    @Nullable String from,
    Labels labels,
    int ownSteps,
    double tasteShare,
    Objective objective,
    Shape shape,
    Schedule schedule,
    long seed) {
  /**
   * The adapter's size.
   *
   * @param mlp whether it covers the MLP's matrices as well as attention's
   */
  public record Shape(int rank, double alpha, boolean mlp) {
    public Shape {
      require(rank >= 1 && rank <= 256, "--rank must be from 1 to 256");
      require(alpha > 0 && Double.isFinite(alpha), "--alpha must be above 0");
    }
  }

  /**
   * How the documents are gone through.
   *
   * @param batch the documents in a step
   */
  public record Schedule(double learningRate, int batch, int epochs) {
    private static final double WARM_UP = 0.04;

    public Schedule {
      require(learningRate > 0, "--learning-rate must be above 0");
      require(batch >= 1, "--batch must be at least 1");
      require(epochs >= 1 && epochs <= 1000, "--epochs must be from 1 to 1000");
    }

    public int steps(int documents) {
      return epochs * Math.ceilDiv(documents, batch);
    }

    /** Rises over the first steps, then falls in a straight line. Steps count from 1. */
    public double rate(int step, int steps) {
      double rise = step / Math.ceil(WARM_UP * steps);
      return learningRate * Math.min(rise, (steps + 1.0 - step) / steps);
    }
  }

  public TrainingSettings {
    require(tasteShare >= 0 && tasteShare <= 1, "--tastes must be from 0 to 1");
    require(ownSteps >= 0 && ownSteps <= 100, "--own-steps must be from 0 to 100");
    require(ownSteps == 0 || from != null, "--own-steps needs --from: the adapter to run");
  }

  /** Whether a model labels the texts, and gives the same labels under the other settings. */
  public boolean modelLabelsAs(TrainingSettings other) {
    return (labels instanceof Labels.Questions || ownSteps > 0)
        && task.equals(other.task)
        && labels.equals(other.labels)
        && ownSteps == other.ownSteps
        && (ownSteps == 0 || (model.equals(other.model) && Objects.equals(from, other.from)));
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new BadInputException(message + ".");
    }
  }
}

package dev.winnow.app.training;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.Target;
import dev.winnow.core.training.TrainingSettings;
import org.jspecify.annotations.Nullable;

/** What a user asks of a training run, on a terminal or over HTTP. What is null has a default. */
public record TrainingChoices(
    @Nullable String name,
    @Nullable String task,
    @Nullable Target method,
    @Nullable String model,
    @Nullable String from,
    @Nullable Objective objective,
    Labels.@Nullable Negatives negatives,
    @Nullable Integer candidates,
    @Nullable Integer ownSteps,
    @Nullable Double tastes,
    @Nullable Integer rank,
    @Nullable Double alpha,
    @Nullable Boolean attentionOnly,
    @Nullable Double learningRate,
    @Nullable Integer batch,
    @Nullable Integer epochs,
    @Nullable Long seed,
    @Nullable Boolean fresh) {
  static final int CANDIDATES = 24;
  static final double TASTES = 0.4;
  static final int RANK = 16;
  static final double LEARNING_RATE = 0.001;
  static final int BATCH = 8;

  Target target() {
    return requireNonNullElse(method, Target.FEEDBACK);
  }

  /** A built-in task's name, unless the user gave something else. */
  public String taskOrDefault() {
    return requireNonNullElse(task, target().method().isEmpty() ? "answers" : "keywords");
  }

  TrainingSettings.Shape shape() {
    int size = requireNonNullElse(rank, RANK);
    return new TrainingSettings.Shape(
        size, requireNonNullElse(alpha, 2.0 * size), !requireNonNullElse(attentionOnly, false));
  }

  TrainingSettings.Schedule schedule() {
    return new TrainingSettings.Schedule(
        requireNonNullElse(learningRate, LEARNING_RATE),
        requireNonNullElse(batch, BATCH),
        requireNonNullElse(epochs, 1));
  }
}

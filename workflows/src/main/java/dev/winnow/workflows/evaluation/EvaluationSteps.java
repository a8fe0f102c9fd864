package dev.winnow.workflows.evaluation;

import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Trial;
import io.temporal.activity.ActivityInterface;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The steps of an evaluation that need no model. */
@ActivityInterface(namePrefix = "Evaluation")
public interface EvaluationSteps {
  /**
   * A trial to work on.
   *
   * @param run the session or summary that it waits for; null for a question or an answer
   */
  record Work(Trial trial, @Nullable UUID run) {}

  /** Work of one kind. There is none when every trial has its outcome. */
  record Page(Design.Kind kind, List<Work> work) {}

  /** Scores the trials whose runs have ended, and gives the next ones that need work. */
  Page next(UUID evaluation);

  /** Scores a trial if its run has ended. */
  void score(Trial trial);

  /** Notes that the trial's input is too long for its arm. */
  void skip(Trial trial);

  void report(UUID evaluation);
}

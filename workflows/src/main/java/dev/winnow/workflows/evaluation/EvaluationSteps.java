package dev.winnow.workflows.evaluation;

import dev.winnow.core.evaluation.Trial;
import io.temporal.activity.ActivityInterface;
import java.util.List;
import java.util.UUID;

/** The steps of an evaluation that need no model. */
@ActivityInterface(namePrefix = "Evaluation")
public interface EvaluationSteps {
  /**
   * A trial to run.
   *
   * @param run its session
   */
  record Work(Trial trial, UUID run) {}

  /** Scores the trials whose runs have ended, and gives the next ones that need work. */
  List<Work> next(UUID evaluation);

  /** Scores a trial whose run has ended. */
  void score(Trial trial);

  void report(UUID evaluation);
}

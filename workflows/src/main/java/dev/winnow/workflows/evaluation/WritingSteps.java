package dev.winnow.workflows.evaluation;

import dev.winnow.core.evaluation.Trial;
import io.temporal.activity.ActivityInterface;

/** The step of an evaluation that needs a model. */
@ActivityInterface(namePrefix = "Evaluation")
public interface WritingSteps {
  /** Writes a trial's question or answer, and scores it. */
  void write(Trial trial);
}

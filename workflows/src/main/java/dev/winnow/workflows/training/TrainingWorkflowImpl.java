package dev.winnow.workflows.training;

import dev.winnow.workflows.runtime.Steps;
import io.temporal.workflow.Workflow;
import java.util.UUID;

/** Trains in stretches, each with retries of its own, so a long run outlasts many restarts. */
public final class TrainingWorkflowImpl implements TrainingWorkflow {
  private final TrainingSteps steps =
      Workflow.newActivityStub(TrainingSteps.class, Steps.training());

  @Override
  public void train(UUID run) {
    steps.prepare(run);
    while (!steps.advance(run)) {
      if (Workflow.getInfo().isContinueAsNewSuggested()) {
        Workflow.continueAsNew(run);
      }
    }
  }
}

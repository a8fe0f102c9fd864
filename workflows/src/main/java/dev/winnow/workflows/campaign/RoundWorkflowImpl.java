package dev.winnow.workflows.campaign;

import dev.winnow.workflows.runtime.Steps;
import dev.winnow.workflows.session.FailureMessages;
import dev.winnow.workflows.training.TrainingWorkflow;
import io.temporal.failure.TemporalFailure;
import io.temporal.workflow.ChildWorkflowOptions;
import io.temporal.workflow.Workflow;
import java.util.UUID;

/** A round that fails says why and changes nothing. */
public final class RoundWorkflowImpl implements RoundWorkflow {
  private final RoundActivities rounds =
      Workflow.newActivityStub(RoundActivities.class, Steps.plain());
  private final TrialActivities trial =
      Workflow.newActivityStub(TrialActivities.class, Steps.model());

  @Override
  public void run(UUID campaign, int round) {
    try {
      UUID run = rounds.openTraining(campaign, round);
      var options =
          ChildWorkflowOptions.newBuilder().setWorkflowId(TrainingWorkflow.id(run)).build();
      Workflow.newChildWorkflowStub(TrainingWorkflow.class, options).train(run);
      trial.judge(campaign, round);
    } catch (TemporalFailure failure) {
      rounds.fail(campaign, round, FailureMessages.of(failure));
    }
  }
}

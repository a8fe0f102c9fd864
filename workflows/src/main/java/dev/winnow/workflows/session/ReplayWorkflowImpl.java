package dev.winnow.workflows.session;

import dev.winnow.workflows.runtime.Steps;
import io.temporal.workflow.Workflow;
import java.util.UUID;

/** Hands the replay to a model worker. */
public final class ReplayWorkflowImpl implements ReplayWorkflow {
  private final SessionModelActivities model =
      Workflow.newActivityStub(SessionModelActivities.class, Steps.model());

  @Override
  public Replay run(UUID session) {
    return new Replay(model.rescore(session));
  }
}

package dev.winnow.workflows.session;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.List;
import java.util.UUID;

/** Scores a session's recorded items again under its pinned model. It changes nothing. */
@WorkflowInterface
public interface ReplayWorkflow {
  /** A step's log-probability as it was recorded, and as the model gives it now. */
  record Rescored(int step, double recorded, double replayed, int tokens) {}

  /** All the steps, undone ones included. */
  record Replay(List<Rescored> steps) {}

  @WorkflowMethod
  Replay run(UUID session);
}

package dev.winnow.workflows.session;

import dev.winnow.core.session.Submission;
import io.temporal.workflow.UpdateMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.UUID;

/** Takes a recorded session from wherever it stands to its end. */
@WorkflowInterface
public interface SessionWorkflow {
  /** The workflow id of a session, so that it has one execution at a time. */
  static String id(UUID session) {
    return "session-" + session;
  }

  @WorkflowMethod
  void run(UUID session);

  /** A person's label or undo. It returns only once that is committed, or refused. */
  @UpdateMethod
  Submission.Receipt submit(Submission submission);
}

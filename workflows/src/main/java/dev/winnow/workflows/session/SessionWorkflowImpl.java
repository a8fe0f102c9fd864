package dev.winnow.workflows.session;

import dev.winnow.core.session.Submission;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.failure.ActivityFailure;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.util.UUID;

/** Holds no state but whose turn it is: every activity reads the record and checks it again. */
public final class SessionWorkflowImpl implements SessionWorkflow {

  private final SessionModelActivities model =
      Workflow.newActivityStub(SessionModelActivities.class, Steps.model());
  private final LabelActivities webhook =
      Workflow.newActivityStub(LabelActivities.class, Steps.plain());
  private final LabelActivities record =
      Workflow.newLocalActivityStub(LabelActivities.class, Steps.local());
  private final UUID session;
  private boolean submitted;

  @WorkflowInit
  public SessionWorkflowImpl(UUID session) {
    this.session = session;
  }

  @Override
  public void run(UUID session) {
    Due due = Due.MODEL;
    while (!Histories.isLong()) {
      submitted = false;
      due = take(due);
      if (due == Due.PERSON) {
        Workflow.await(() -> submitted || Histories.isLong());
      } else if (due == Due.NOBODY) {
        Workflow.await(Workflow::isEveryHandlerFinished);
        if (!submitted) {
          return;
        }
      }
    }
    Workflow.await(Workflow::isEveryHandlerFinished);
    Workflow.continueAsNew(session);
  }

  @Override
  public Submission.Receipt submit(Submission submission) {
    Submission.Receipt receipt = record.commit(session, submission);
    // A duplicate counts too: the attempt that committed it may have died before it got here.
    submitted |= receipt.accepted();
    return receipt;
  }

  private Due take(Due turn) {
    try {
      return turn == Due.WEBHOOK ? webhook.askWebhook(session) : model.advance(session);
    } catch (ActivityFailure failure) {
      record.recordFailure(session, FailureMessages.of(failure));
      Workflow.await(Workflow::isEveryHandlerFinished);
      throw failure;
    }
  }
}

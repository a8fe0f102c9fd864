package dev.winnow.workflows.session;

import dev.winnow.core.session.Submission;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.util.UUID;

/** Holds no state but whose turn it is: every activity reads the record and checks it again. */
public final class SessionWorkflowImpl implements SessionWorkflow {
  /** Starting anew costs next to nothing, and a short history is quick to replay. */
  private static final int EVENTS_A_RUN = 500;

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
    while (!isLong()) {
      submitted = false;
      due = due == Due.WEBHOOK ? webhook.askWebhook(session) : model.advance(session);
      if (due == Due.PERSON) {
        Workflow.await(() -> submitted || isLong());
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

  private static boolean isLong() {
    return Workflow.getInfo().getHistoryLength() > EVENTS_A_RUN
        || Workflow.getInfo().isContinueAsNewSuggested();
  }
}

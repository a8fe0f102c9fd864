package dev.winnow.workflows.evaluation;

import dev.winnow.workflows.evaluation.EvaluationSteps.Work;
import dev.winnow.workflows.runtime.Steps;
import dev.winnow.workflows.session.SessionWorkflow;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.failure.ChildWorkflowFailure;
import io.temporal.failure.TerminatedFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.ChildWorkflowOptions;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Works through a page of trials, a window of them at a time, and starts anew for the next page.
 * The runs are children, so pausing the evaluation pauses them.
 */
public final class EvaluationWorkflowImpl implements EvaluationWorkflow {
  /** Enough for a model worker to batch, and fewer than its slots, which leaves some for people. */
  private static final int WINDOW = 48;

  private static final Duration TAKEN_WAIT = Duration.ofSeconds(2);

  private final EvaluationSteps steps =
      Workflow.newActivityStub(EvaluationSteps.class, Steps.plain());
  private final EvaluationSteps record =
      Workflow.newLocalActivityStub(EvaluationSteps.class, Steps.local());

  @Override
  public void evaluate(UUID evaluation) {
    Deque<Work> page = new ArrayDeque<>(steps.next(evaluation));
    if (page.isEmpty()) {
      steps.report(evaluation);
      return;
    }
    Promise.allOf(
            Stream.generate(() -> Async.procedure(() -> drain(page)))
                .limit(Math.min(WINDOW, page.size()))
                .toList())
        .get();
    Workflow.continueAsNew(evaluation);
  }

  private void drain(Deque<Work> page) {
    while (!page.isEmpty()) {
      Work work = page.removeFirst();
      try {
        child(SessionWorkflow.class, SessionWorkflow.id(work.run())).run(work.run());
        record.score(work.trial());
      } catch (ChildWorkflowFailure failure) {
        recover(failure);
      }
    }
  }

  /** A run that another command is working on, or has paused, comes again on the next page. */
  private static void recover(ChildWorkflowFailure failure) {
    Throwable cause = failure.getCause();
    if (!(cause instanceof WorkflowExecutionAlreadyStarted || cause instanceof TerminatedFailure)) {
      throw failure;
    }
    Workflow.sleep(TAKEN_WAIT);
  }

  private static <W> W child(Class<W> type, String id) {
    return Workflow.newChildWorkflowStub(
        type, ChildWorkflowOptions.newBuilder().setWorkflowId(id).build());
  }
}

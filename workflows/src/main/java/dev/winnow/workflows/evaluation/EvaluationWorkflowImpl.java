package dev.winnow.workflows.evaluation;

import com.google.common.base.Throwables;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Trial;
import dev.winnow.core.summary.Plan;
import dev.winnow.workflows.evaluation.EvaluationSteps.Page;
import dev.winnow.workflows.evaluation.EvaluationSteps.Work;
import dev.winnow.workflows.runtime.Steps;
import dev.winnow.workflows.session.SessionWorkflow;
import dev.winnow.workflows.summary.SummaryWorkflow;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.failure.ApplicationFailure;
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

  /** A summary fills batches by itself, and its long prompts crowd the model's cache. */
  private static final int SUMMARY_WINDOW = 2;

  private static final Duration TAKEN_WAIT = Duration.ofSeconds(2);

  private final EvaluationSteps steps =
      Workflow.newActivityStub(EvaluationSteps.class, Steps.plain());
  private final EvaluationSteps record =
      Workflow.newLocalActivityStub(EvaluationSteps.class, Steps.local());
  private final WritingSteps writer = Workflow.newActivityStub(WritingSteps.class, Steps.model());

  @Override
  public void evaluate(UUID evaluation) {
    Page page = steps.next(evaluation);
    if (page.work().isEmpty()) {
      steps.report(evaluation);
      return;
    }
    Deque<Work> queue = new ArrayDeque<>(page.work());
    int lanes =
        Math.min(queue.size(), page.kind() == Design.Kind.SUMMARIES ? SUMMARY_WINDOW : WINDOW);
    Promise.allOf(
            Stream.generate(() -> Async.procedure(() -> drain(page.kind(), queue)))
                .limit(lanes)
                .toList())
        .get();
    Workflow.continueAsNew(evaluation);
  }

  private void drain(Design.Kind kind, Deque<Work> queue) {
    while (!queue.isEmpty()) {
      Work work = queue.removeFirst();
      UUID run = work.run();
      if (run == null) {
        writer.write(work.trial());
      } else {
        runChild(kind, work.trial(), run);
      }
    }
  }

  private void runChild(Design.Kind kind, Trial trial, UUID run) {
    try {
      if (kind == Design.Kind.SUMMARIES) {
        child(SummaryWorkflow.class, SummaryWorkflow.id(run)).summarize(run);
      } else {
        child(SessionWorkflow.class, SessionWorkflow.id(run)).run(run);
      }
      record.score(trial);
    } catch (ChildWorkflowFailure failure) {
      Throwable cause = failure.getCause();
      if (cause instanceof WorkflowExecutionAlreadyStarted || cause instanceof TerminatedFailure) {
        // Another command is working on the run, or has paused it. It comes again on the next page.
        Workflow.sleep(TAKEN_WAIT);
      } else if (isTooLongForWhole(failure)) {
        record.skip(trial);
      } else {
        throw failure;
      }
    }
  }

  /**
   * Only a worker can count a meeting's tokens, and any other bad input must end the evaluation.
   */
  private static boolean isTooLongForWhole(ChildWorkflowFailure failure) {
    return Throwables.getCausalChain(failure).stream()
        .anyMatch(
            cause ->
                cause instanceof ApplicationFailure refusal
                    && refusal.getType().equals(Steps.BAD_INPUT)
                    && Plan.isTooLongForWhole(refusal.getOriginalMessage()));
  }

  private static <W> W child(Class<W> type, String id) {
    return Workflow.newChildWorkflowStub(
        type, ChildWorkflowOptions.newBuilder().setWorkflowId(id).build());
  }
}

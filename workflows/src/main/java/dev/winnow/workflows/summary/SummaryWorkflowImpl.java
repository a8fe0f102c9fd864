package dev.winnow.workflows.summary;

import dev.winnow.workflows.runtime.Steps;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.ApplicationFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.UUID;
import java.util.stream.Stream;

/** Segment, generate, search, refine. */
public final class SummaryWorkflowImpl implements SummaryWorkflow {
  /** Enough to fill the model's batches, and few enough for their prompts to stay in its cache. */
  private static final int SEGMENTS_AT_ONCE = 3;

  private static final int SEGMENTS_AN_EXECUTION = 400;

  private final SummaryActivities activities =
      Workflow.newActivityStub(SummaryActivities.class, Steps.model());

  @Override
  public void summarize(UUID run) {
    var pending = activities.segment(run);
    Queue<Integer> queue = new ArrayDeque<>(pending.stream().limit(SEGMENTS_AN_EXECUTION).toList());
    // The first goes alone: it tells early how long the rest will take, or that it cannot work.
    if (!queue.isEmpty()) {
      generate(run, queue.remove());
    }
    Promise.allOf(
            Stream.generate(() -> Async.procedure(() -> drain(run, queue)))
                .limit(SEGMENTS_AT_ONCE)
                .toList())
        .get();
    if (pending.size() > SEGMENTS_AN_EXECUTION) {
      Workflow.continueAsNew(run);
    }
    activities.search(run);
    activities.refine(run);
  }

  private void drain(UUID run, Queue<Integer> queue) {
    while (!queue.isEmpty()) {
      generate(run, queue.remove());
    }
  }

  private void generate(UUID run, int segment) {
    try {
      activities.generate(run, segment);
    } catch (ActivityFailure failure) {
      ApplicationFailure cause =
          failure.getCause() instanceof ApplicationFailure known
              ? known
              : ApplicationFailure.newFailure("its worker stopped answering", "Timeout");
      throw ApplicationFailure.newNonRetryableFailure(
          "Segment %d of run %s failed: %s. The same command goes on from there."
              .formatted(segment, run, cause.getOriginalMessage().replaceFirst("\\.$", "")),
          cause.getType());
    }
  }
}

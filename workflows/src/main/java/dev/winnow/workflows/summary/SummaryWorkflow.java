package dev.winnow.workflows.summary;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.UUID;

/**
 * Does whatever the record of a summary run still lacks: after its start, a failure or a review.
 */
@WorkflowInterface
public interface SummaryWorkflow {
  static String id(UUID run) {
    return "summary-" + run;
  }

  @WorkflowMethod
  void summarize(UUID run);
}

package dev.winnow.workflows.evaluation;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.UUID;

/** Runs the trials that a recorded evaluation still lacks, and records its report. */
@WorkflowInterface
public interface EvaluationWorkflow {
  /** The workflow id of an evaluation, so that it has one execution at a time. */
  static String id(UUID evaluation) {
    return "evaluation-" + evaluation;
  }

  @WorkflowMethod
  void evaluate(UUID evaluation);
}

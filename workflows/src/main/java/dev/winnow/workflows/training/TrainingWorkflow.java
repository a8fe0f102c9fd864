package dev.winnow.workflows.training;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.UUID;

/** Takes a training run from wherever the record has it to a stored adapter. */
@WorkflowInterface
public interface TrainingWorkflow {
  static String id(UUID run) {
    return "training-" + run;
  }

  @WorkflowMethod
  void train(UUID run);
}

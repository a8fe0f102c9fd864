package dev.winnow.workflows.campaign;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.UUID;

/** Trains an adapter on a campaign's labels, tests it, and promotes it if it is better. */
@WorkflowInterface
public interface RoundWorkflow {
  static String id(UUID campaign, int round) {
    return "round-" + campaign + "-" + round;
  }

  @WorkflowMethod
  void run(UUID campaign, int round);
}

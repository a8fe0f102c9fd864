package dev.winnow.workflows.campaign;

import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.UpdateMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.UUID;

/**
 * Keeps a few of a campaign's documents ready and starts its rounds of training, while it is
 * running.
 */
@WorkflowInterface
public interface CampaignWorkflow {
  static String id(UUID campaign) {
    return "campaign-" + campaign;
  }

  @WorkflowMethod
  void run(UUID campaign);

  /** Has it read the campaign again, because something was changed. It needs no worker. */
  @SignalMethod
  void wake();

  /**
   * The same, because work was taken. A stream of signals would fail the task in which the workflow
   * continues as new, and cost Temporal three writes each. An update costs one, and moves on to the
   * next run.
   */
  @UpdateMethod
  void refill();
}

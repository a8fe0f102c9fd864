package dev.winnow.workflows.campaign;

import io.temporal.workflow.SignalMethod;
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

  /** Has it read the campaign again, because work was taken or something was changed. */
  @SignalMethod
  void wake();
}

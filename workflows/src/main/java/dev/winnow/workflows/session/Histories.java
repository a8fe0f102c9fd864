package dev.winnow.workflows.session;

import io.temporal.workflow.Workflow;

/** When a workflow that holds no state starts anew. */
public final class Histories {
  /** Starting anew costs next to nothing, and a short history is quick to replay. */
  private static final int EVENTS_A_RUN = 500;

  private Histories() {}

  public static boolean isLong() {
    return Workflow.getInfo().getHistoryLength() > EVENTS_A_RUN
        || Workflow.getInfo().isContinueAsNewSuggested();
  }
}

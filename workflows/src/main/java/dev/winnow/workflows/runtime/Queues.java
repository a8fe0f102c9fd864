package dev.winnow.workflows.runtime;

/** The task queues, one for each worker role. */
public final class Queues {
  /** Workflows, and activities that need no model. */
  public static final String WORKFLOW = "winnow-workflow";

  public static final String MODEL = "winnow-model";
  public static final String TRAIN = "winnow-train";

  private Queues() {}
}

package dev.winnow.workflows.runtime;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import io.temporal.activity.ActivityOptions;
import io.temporal.activity.LocalActivityOptions;
import io.temporal.common.Priority;
import io.temporal.common.RetryOptions;
import java.time.Duration;

/**
 * The options of every activity. Workers heartbeat for their activities, so a dead worker is
 * noticed by its silence and a step may take as long as it needs. An activity has its workflow's
 * priority unless it is given another.
 */
public final class Steps {
  /** The failure type of a {@link BadInputException}. */
  public static final String BAD_INPUT = BadInputException.class.getName();

  /** How often an activity is tried at most. */
  public static final int ATTEMPTS = 60;

  // About three minutes, to outlast a restart. Workers give up on a bug much sooner.
  private static final RetryOptions RETRIES =
      RetryOptions.newBuilder()
          .setInitialInterval(Duration.ofMillis(200))
          .setMaximumInterval(Duration.ofSeconds(3))
          .setMaximumAttempts(ATTEMPTS)
          .setDoNotRetry(BAD_INPUT)
          .build();

  private Steps() {}

  /** For a short read or write of the record, run inside the workflow's own worker. */
  public static LocalActivityOptions local() {
    return LocalActivityOptions.newBuilder()
        .setStartToCloseTimeout(Duration.ofMinutes(1))
        .setRetryOptions(RETRIES)
        .build();
  }

  /** For longer work without a model, such as a webhook. */
  public static ActivityOptions plain() {
    return on(Queues.WORKFLOW).build();
  }

  public static ActivityOptions model() {
    return on(Queues.MODEL).build();
  }

  public static ActivityOptions model(Call.Priority priority) {
    return on(Queues.MODEL).setPriority(priority(priority)).build();
  }

  public static ActivityOptions training() {
    return on(Queues.TRAIN).build();
  }

  /** Temporal serves keys from 1 to 5, lowest first; 3 is its default. */
  public static Priority priority(Call.Priority priority) {
    return Priority.newBuilder()
        .setPriorityKey(priority == Call.Priority.INTERACTIVE ? 1 : 3)
        .build();
  }

  private static ActivityOptions.Builder on(String queue) {
    return ActivityOptions.newBuilder()
        .setTaskQueue(queue)
        .setStartToCloseTimeout(Duration.ofDays(30))
        .setHeartbeatTimeout(Duration.ofSeconds(10))
        .setRetryOptions(RETRIES);
  }
}

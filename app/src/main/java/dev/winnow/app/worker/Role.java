package dev.winnow.app.worker;

import dev.winnow.workflows.runtime.Queues;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;

/** What a worker serves. */
public enum Role {
  WORKFLOW(Queues.WORKFLOW, 64, 4),
  /** Its activities mostly wait for a shared forward pass, so many run at once to fill it. */
  MODEL(Queues.MODEL, 64, 16),
  /** One run takes the whole device. */
  TRAIN(Queues.TRAIN, 1, 1);

  private final String queue;
  private final int slots;
  private final int pollers;

  Role(String queue, int slots, int pollers) {
    this.queue = queue;
    this.slots = slots;
    this.pollers = pollers;
  }

  public String queue() {
    return queue;
  }

  WorkerOptions options() {
    return WorkerOptions.newBuilder()
        .setMaxConcurrentActivityExecutionSize(slots)
        .setMaxConcurrentActivityTaskPollers(pollers)
        // Native code would pin a virtual thread's carrier.
        .setUsingVirtualThreadsOnActivityWorker(false)
        // A heartbeat's answer is how an activity learns that it was paused.
        .setMaxHeartbeatThrottleInterval(Duration.ofSeconds(1))
        .setAllowActivityHeartbeatDuringShutdown(true)
        .setStickyQueueScheduleToStartTimeout(Duration.ofSeconds(2))
        // The default second is too short while a model takes every core.
        .setDefaultDeadlockDetectionTimeout(Duration.ofSeconds(8).toMillis())
        .build();
  }
}

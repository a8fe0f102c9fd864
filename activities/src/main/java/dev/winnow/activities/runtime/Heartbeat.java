package dev.winnow.activities.runtime;

import com.google.common.util.concurrent.Uninterruptibles;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCompletionException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/** Heartbeats for the calling thread's activity, and interrupts it once it is no longer wanted. */
final class Heartbeat {
  private static final Duration INTERVAL = Duration.ofSeconds(1);

  private final Thread activity = Thread.currentThread();
  private final CountDownLatch stopped = new CountDownLatch(1);
  private @Nullable ActivityCompletionException dismissal;

  void start(ActivityExecutionContext context) {
    Thread.ofVirtual().name("heartbeat").start(() -> beat(context));
  }

  /** Leaves the pooled thread uninterrupted for its next activity. */
  synchronized void stop() {
    stopped.countDown();
    if (dismissal != null) {
      Thread.interrupted();
    }
  }

  synchronized void throwIfDismissed() {
    if (dismissal != null) {
      throw dismissal;
    }
  }

  private void beat(ActivityExecutionContext context) {
    try {
      while (!Uninterruptibles.awaitUninterruptibly(stopped, INTERVAL)) {
        context.heartbeat(null);
      }
    } catch (ActivityCompletionException e) {
      dismiss(e);
    }
  }

  private synchronized void dismiss(ActivityCompletionException reason) {
    if (stopped.getCount() > 0) {
      dismissal = reason;
      activity.interrupt();
    }
  }
}

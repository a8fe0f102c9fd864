package dev.winnow.activities.runtime;

import com.google.common.util.concurrent.Uninterruptibles;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCompletionException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Heartbeats for the calling thread's activity, and interrupts it once it is no longer wanted. */
final class Heartbeat {
  /** A beat is a write in Temporal: one a second from 48 sessions took a fifth of a core. */
  private static final int BEATS_A_SECOND = 12;

  private static final int LONGEST_SECONDS = 4;
  private static final AtomicInteger BEATING = new AtomicInteger();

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
    BEATING.incrementAndGet();
    try {
      while (!Uninterruptibles.awaitUninterruptibly(stopped, interval())) {
        context.heartbeat(null);
      }
    } catch (ActivityCompletionException e) {
      dismiss(e);
    } finally {
      BEATING.decrementAndGet();
    }
  }

  private static Duration interval() {
    return Duration.ofSeconds(Math.clamp(BEATING.get() / BEATS_A_SECOND, 1, LONGEST_SECONDS));
  }

  private synchronized void dismiss(ActivityCompletionException reason) {
    if (stopped.getCount() > 0) {
      dismissal = reason;
      activity.interrupt();
    }
  }
}

package dev.winnow.activities.runtime;

import io.temporal.activity.ActivityExecutionContext;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Wraps every activity, so that none has to heartbeat or guard its failures itself. An activity is
 * interrupted when it is cancelled or its workflow is gone.
 *
 * <p>An exception is tried three times, or for as long as the options allow if it is {@linkplain
 * Failures#isTransient transient}. To decide otherwise, throw an {@code ApplicationFailure}.
 */
public final class ActivitySupervisor extends WorkerInterceptorBase {
  private static final Logger LOG = LoggerFactory.getLogger(ActivitySupervisor.class);

  private final AtomicInteger running = new AtomicInteger();
  private final boolean othersServe;

  /** If {@code othersServe} its queues, it leaves them the models that this machine cannot run. */
  public ActivitySupervisor(boolean othersServe) {
    this.othersServe = othersServe;
  }

  public boolean isIdle() {
    return running.get() == 0;
  }

  @Override
  public ActivityInboundCallsInterceptor interceptActivity(ActivityInboundCallsInterceptor next) {
    return new ActivityInboundCallsInterceptorBase(next) {
      private @Nullable ActivityExecutionContext given;

      @Override
      public void init(ActivityExecutionContext context) {
        given = context;
        super.init(context);
      }

      @Override
      public ActivityOutput execute(ActivityInput input) {
        ActivityExecutionContext context = Objects.requireNonNull(given);
        Heartbeat heartbeat = new Heartbeat();
        if (!context.getInfo().isLocal()) {
          heartbeat.start(context);
        }
        running.incrementAndGet();
        try {
          return super.execute(input);
        } catch (RuntimeException | Error e) {
          heartbeat.throwIfDismissed();
          LOG.debug("{} failed", context.getInfo().getActivityType(), e);
          int attempt = context.getInfo().getAttempt();
          throw Failures.forAnotherWorker(e, attempt)
              .filter(_ -> othersServe)
              .orElseGet(() -> Failures.forTemporal(e, attempt));
        } finally {
          running.decrementAndGet();
          heartbeat.stop();
        }
      }
    };
  }
}

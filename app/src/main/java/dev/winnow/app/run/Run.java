package dev.winnow.app.run;

import com.google.common.base.Throwables;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.winnow.activities.runtime.Failures;
import dev.winnow.core.model.Call;
import dev.winnow.store.run.StartedRuns;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.failure.TerminatedFailure;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A workflow that this process waits for. Waiting outlasts restarts of the worker, Temporal and
 * PostgreSQL. Closing it leaves the workflow going. Thread-safe.
 *
 * @param <W> the workflow's interface
 */
public final class Run<W> implements AutoCloseable {
  private static final String PAUSED = "paused";
  private static final Duration TICK = Duration.ofMillis(250);
  private static final Set<Status.Code> OUTAGES =
      Set.of(Status.Code.UNAVAILABLE, Status.Code.DEADLINE_EXCEEDED);

  private final WorkflowClient client;
  private final StartedRuns started;
  private final Class<W> type;
  private final Call.Priority priority;
  private final WorkflowOptions options;
  private final Object[] arguments;
  private final Runnable checkStack;
  private final Consumer<Run<?>> onClose;
  private volatile boolean paused;
  private @Nullable CompletableFuture<?> end;

  Run(
      WorkflowClient client,
      StartedRuns started,
      Class<W> type,
      String id,
      Call.Priority priority,
      Object[] arguments,
      Runnable checkStack,
      Consumer<Run<?>> onClose) {
    this.client = client;
    this.type = type;
    this.started = started;
    this.priority = priority;
    this.options = Runs.options(id, priority);
    this.arguments = arguments;
    this.checkStack = checkStack;
    this.onClose = onClose;
  }

  /** Waits for the end, and throws if the workflow failed. */
  public void await() {
    await(() -> {});
  }

  /** The same, running {@code onTick} four times a second and at the end, to show progress. */
  public void await(Runnable onTick) {
    boolean done;
    do {
      done = awaitFor(TICK);
      retrying(
          () -> {
            onTick.run();
            return true;
          });
    } while (!done);
  }

  /**
   * Waits at most {@code limit}, which may be zero for a caller that waits on something else.
   *
   * @return whether the workflow has completed; if it failed, that is thrown
   */
  public boolean awaitFor(Duration limit) {
    checkStack.run();
    try {
      boolean done = finishes(end(), limit);
      if (done) {
        close();
      }
      return done;
    } catch (ExecutionException e) {
      recover(e);
      return false;
    }
  }

  /** Waits for the end and returns the workflow's result. */
  public <R> R result(Class<R> resultType) {
    await();
    return retrying(() -> untyped().getResult(resultType));
  }

  /** Sends an update or query, again after an outage, so it must be safe to repeat. */
  public <R extends @Nullable Object> R call(Function<W, R> request) {
    // An update waits for a worker, so the stack is watched meanwhile.
    FutureTask<R> reply =
        new FutureTask<>(
            () ->
                retrying(
                    () -> request.apply(client.newWorkflowStub(type, options.getWorkflowId()))));
    Thread.startVirtualThread(reply);
    try {
      while (!finishes(reply, TICK)) {
        checkStack.run();
      }
      return reply.resultNow();
    } catch (ExecutionException e) {
      throw paused ? new PausedException() : unchecked(e);
    } finally {
      reply.cancel(true);
    }
  }

  /** Runs a repeat-safe call to PostgreSQL or Temporal, again while either is restarting. */
  public <R extends @Nullable Object> R retrying(Supplier<R> work) {
    RetryPolicy<R> policy =
        RetryPolicy.<R>builder()
            .handleIf(Run::isOutage)
            .withDelay(TICK)
            .withMaxAttempts(-1)
            .withMaxDuration(Duration.ofMinutes(2))
            .build();
    return Failsafe.with(policy)
        .get(
            () -> {
              checkStack.run();
              return work.get();
            });
  }

  /** Starts the workflow again if it has ended, as after an undo. */
  public synchronized void resume() {
    WorkflowStub workflow = WorkflowStub.fromTyped(client.newWorkflowStub(type, options));
    String name = workflow.getWorkflowType().orElseThrow();
    var start = new StartedRuns.Start(options.getWorkflowId(), name, priority, List.of(arguments));
    retrying(
        () -> {
          started.add(start);
          return client.newUntypedWorkflowStub(name, options).start(arguments);
        });
    end = null;
  }

  /** Ends the execution and interrupts its activities. The record keeps every finished step. */
  public void pause() {
    paused = true;
    close();
    try {
      untyped().terminate(PAUSED);
    } catch (WorkflowNotFoundException _) {
      // It has ended by itself.
    }
    started.removePaused(options.getWorkflowId());
  }

  @Override
  public void close() {
    onClose.accept(this);
  }

  private synchronized CompletableFuture<?> end() {
    if (end == null) {
      end = untyped().getResultAsync(Object.class);
    }
    return end;
  }

  private void recover(ExecutionException ending) {
    Throwable cause = ending.getCause();
    if (paused) {
      throw new PausedException();
    } else if (cause instanceof WorkflowFailedException
        && cause.getCause() instanceof TerminatedFailure termination
        && PAUSED.equals(termination.getOriginalMessage())) {
      // Another command on the same run was interrupted, but this one still wants it.
      resume();
    } else if (cause instanceof WorkflowNotFoundException || isOutage(ending)) {
      resume();
    } else {
      close();
      throw unchecked(ending);
    }
  }

  private WorkflowStub untyped() {
    return client.newUntypedWorkflowStub(options.getWorkflowId());
  }

  private static boolean finishes(Future<?> future, Duration limit) throws ExecutionException {
    try {
      future.get(limit.toNanos(), TimeUnit.NANOSECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted while waiting for a run.");
    }
  }

  private static RuntimeException unchecked(ExecutionException failure) {
    return failure.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(failure.getCause());
  }

  private static boolean isOutage(Throwable failure) {
    return Failures.isTransient(failure)
        || Throwables.getCausalChain(failure).stream()
            .anyMatch(
                cause ->
                    cause instanceof StatusRuntimeException rpc
                        && OUTAGES.contains(rpc.getStatus().getCode()));
  }
}

package dev.winnow.app.routes;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import dev.winnow.app.Services;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowStub;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Whether workers are at an unfinished run. Resuming starts one that is stopped or failed again.
 *
 * @param failure why it failed
 */
public record RunState(RunStatus status, @Nullable String failure) {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(25);
  private static final Duration CHECK_EVERY = Duration.ofSeconds(2);

  /** Stopped is paused on a terminal, or never started. */
  public enum RunStatus {
    RUNNING,
    STOPPED,
    FAILED
  }

  public static RunState of(Services services, String workflowId) {
    WorkflowStub workflow = services.temporal().newUntypedWorkflowStub(workflowId);
    try {
      return switch (workflow.describe().getStatus()) {
        case WORKFLOW_EXECUTION_STATUS_RUNNING, WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW ->
            new RunState(RunStatus.RUNNING, null);
        case WORKFLOW_EXECUTION_STATUS_FAILED -> new RunState(RunStatus.FAILED, failure(workflow));
        default -> new RunState(RunStatus.STOPPED, null);
      };
    } catch (WorkflowNotFoundException _) {
      return new RunState(RunStatus.STOPPED, null);
    }
  }

  /** How long a request's {@code waitSeconds} may hold it. */
  public static Duration patience(@Nullable Integer seconds) {
    return Duration.ofSeconds(
        Math.clamp(requireNonNullElse(seconds, 0).longValue(), 0, LONGEST_WAIT.toSeconds()));
  }

  /** Reads until the reading is ready, the time is up, or the workflow is no longer running. */
  public static <T> T await(
      Services services,
      UUID stream,
      String workflowId,
      @Nullable Integer seconds,
      Supplier<T> read,
      Predicate<T> ready) {
    long left = patience(seconds).toSeconds();
    T reading;
    do {
      Duration slice = Duration.ofSeconds(Math.min(left, CHECK_EVERY.toSeconds()));
      reading = services.database().changes().await(stream, slice, read, ready);
      left -= slice.toSeconds();
    } while (!ready.test(reading)
        && left > 0
        && of(services, workflowId).status() == RunStatus.RUNNING);
    return reading;
  }

  /** Only a message about bad input is written for users. */
  private static @Nullable String failure(WorkflowStub workflow) {
    try {
      workflow.getResult(Object.class);
      return null;
    } catch (WorkflowFailedException e) {
      for (Throwable cause : Throwables.getCausalChain(e)) {
        if (cause instanceof ApplicationFailure known && Steps.BAD_INPUT.equals(known.getType())) {
          return known.getOriginalMessage();
        }
      }
      return "The run failed, and the worker's log says why. Resume it to try again.";
    }
  }
}

package dev.winnow.workflows.session;

import com.google.common.base.Throwables;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.TemporalFailure;

/** Words a failed step for the people who wait for it. */
public final class FailureMessages {
  private FailureMessages() {}

  public static String of(TemporalFailure failure) {
    return Throwables.getRootCause(failure) instanceof ApplicationFailure own
        ? own.getOriginalMessage()
        : "The worker stopped answering. Try again.";
  }
}

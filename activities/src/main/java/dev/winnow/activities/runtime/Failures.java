package dev.winnow.activities.runtime;

import com.google.common.base.Throwables;
import dev.winnow.core.BadInputException;
import dev.winnow.engine.UnfitMachineException;
import dev.winnow.workflows.runtime.Steps;
import io.grpc.StatusRuntimeException;
import io.temporal.failure.ApplicationErrorCategory;
import io.temporal.failure.ApplicationFailure;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.http.HttpTimeoutException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which failures are worth retrying, and words them without users' text. */
public final class Failures {
  private static final int ATTEMPTS_AT_A_BUG = 3;

  // Lost connection, serialization failure or deadlock, a full disk or the like, server restart.
  private static final List<String> PASSING_STATES = List.of("08", "40", "53", "57P");

  private Failures() {}

  /** Whether the cause is a restart or a broken connection, which waiting may mend. */
  public static boolean isTransient(Throwable failure) {
    return Throwables.getCausalChain(failure).stream().anyMatch(Failures::passes);
  }

  /** The failure and its causes, in words that quote no text. */
  public static String describeChain(Throwable failure) {
    return Throwables.getCausalChain(failure).stream()
        .map(Failures::describe)
        .collect(Collectors.joining(": "));
  }

  /**
   * Hands back a step that needs a larger machine, or one with the model's folder: at once, and
   * then slowly, in case a fit worker is only busy. On the last attempt it is bad input.
   */
  static Optional<ApplicationFailure> forAnotherWorker(Throwable failure, int attempt) {
    if (attempt >= Steps.ATTEMPTS
        || !(Throwables.getRootCause(failure) instanceof UnfitMachineException unfit)) {
      return Optional.empty();
    }
    return Optional.of(
        ApplicationFailure.newBuilder()
            .setType(unfit.getClass().getName())
            .setMessage(describeChain(failure))
            .setNextRetryDelay(Duration.ofMillis(attempt < Steps.ATTEMPTS / 2 ? 10 : 10_000))
            .setCategory(ApplicationErrorCategory.BENIGN)
            .build());
  }

  /** What Temporal is told. It has no cause, because Temporal would store the cause's message. */
  static ApplicationFailure forTemporal(Throwable failure, int attempt) {
    ApplicationFailure result = classify(failure, attempt).build();
    result.setStackTrace(Throwables.getRootCause(failure).getStackTrace());
    return result;
  }

  private static ApplicationFailure.Builder classify(Throwable failure, int attempt) {
    ApplicationFailure.Builder result = ApplicationFailure.newBuilder();
    if (failure instanceof ApplicationFailure own) {
      return result
          .setType(own.getType())
          .setMessage(own.getOriginalMessage())
          .setDetails(own.getDetails())
          .setNextRetryDelay(own.getNextRetryDelay())
          .setNonRetryable(own.isNonRetryable());
    }
    List<Throwable> chain = Throwables.getCausalChain(failure);
    for (Throwable cause : chain) {
      if (cause instanceof BadInputException) {
        return result.setType(Steps.BAD_INPUT).setMessage(cause.getMessage()).setNonRetryable(true);
      }
    }
    return result
        .setType(failure.getClass().getName())
        .setMessage(describeChain(failure))
        .setNonRetryable(attempt >= ATTEMPTS_AT_A_BUG && !isTransient(failure));
  }

  private static boolean passes(Throwable cause) {
    return cause instanceof SQLTransientException
        || cause instanceof SocketException
        || cause instanceof SocketTimeoutException
        || cause instanceof HttpTimeoutException
        || cause instanceof InterruptedException
        || cause instanceof CancellationException
        || (cause instanceof SQLException sql
            && PASSING_STATES.stream().anyMatch(Objects.toString(sql.getSQLState())::startsWith));
  }

  /** Libraries quote rows, arguments and JSON in their messages, so only Winnow's are kept. */
  private static String describe(Throwable failure) {
    String name = failure.getClass().getSimpleName();
    if (failure instanceof SQLException sql) {
      return name + " " + sql.getSQLState();
    }
    if (failure instanceof StatusRuntimeException call) {
      return name + " " + call.getStatus().getCode();
    }
    if (failure instanceof ApplicationFailure worded) {
      return worded.getOriginalMessage();
    }
    String message = failure.getMessage();
    return message != null && isWinnows(failure) && !quotesCause(failure, message) ? message : name;
  }

  private static boolean isWinnows(Throwable failure) {
    return Arrays.stream(failure.getStackTrace())
        .map(StackTraceElement::getClassName)
        .filter(
            name ->
                Stream.of("com.google.common.base.Preconditions", "java.util.Objects")
                    .noneMatch(name::equals))
        .limit(1)
        .anyMatch(name -> name.startsWith("dev.winnow."));
  }

  private static boolean quotesCause(Throwable failure, String message) {
    Throwable cause = failure.getCause();
    return cause != null && cause.getMessage() != null && message.contains(cause.getMessage());
  }
}

package dev.winnow.app.http;

import com.google.common.base.Throwables;
import dev.winnow.core.BadInputException;
import dev.winnow.workflows.runtime.Steps;
import io.grpc.StatusRuntimeException;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.temporal.failure.ApplicationFailure;
import java.nio.file.InvalidPathException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a failure into a {@link Problem}. */
final class Problems {
  private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
  private static final Problem UNAVAILABLE =
      new Problem(Problem.Code.UNAVAILABLE, "PostgreSQL or Temporal is not answering. Try again.");
  private static final Problem UNUSABLE =
      new Problem(
          Problem.Code.BAD_INPUT, "A value is out of range or holds a control character. Mend it.");

  private Problems() {}

  static void answer(Throwable failure, Context context) {
    List<Throwable> chain = Throwables.getCausalChain(failure);
    Problem problem =
        chain.stream()
            .map(Problems::known)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseGet(() -> unexpected(chain));
    if (context.res().isCommitted()) {
      Download.abort(context, failure);
      return;
    }
    Duration wait = failure instanceof ApiException refusal ? refusal.retryAfter() : null;
    if (wait != null) {
      context.header("Retry-After", Long.toString(wait.toSeconds() + 1));
    }
    context.res().resetBuffer();
    context.removeHeader("Content-Disposition");
    context.status(problem.code().status()).contentType(ContentType.JSON);
    context.result(Wire.write(problem));
  }

  private static @Nullable Problem known(Throwable cause) {
    return switch (cause) {
      case ApiException refusal -> refusal.problem();
      case BadInputException bad ->
          new Problem(Problem.Code.BAD_INPUT, String.valueOf(bad.getMessage()));
      case ApplicationFailure remote when Steps.BAD_INPUT.equals(remote.getType()) ->
          new Problem(Problem.Code.BAD_INPUT, remote.getOriginalMessage());
      case HttpResponseException _ -> ApiException.notFound("route").problem();
      case StatusRuntimeException _, SQLTransientException _ -> UNAVAILABLE;
      // A lost connection, no room, or a server that is stopping or starting.
      case SQLException sql when String.valueOf(sql.getSQLState()).matches("(08|53|57).*") ->
          UNAVAILABLE;
      // A value that PostgreSQL cannot hold, such as a NUL or a date beyond its calendar.
      case SQLException sql when String.valueOf(sql.getSQLState()).startsWith("22") -> UNUSABLE;
      case InvalidPathException _ -> UNUSABLE;
      default -> null;
    };
  }

  /** Messages can quote users' text and secrets, so the log gets only classes and places. */
  private static Problem unexpected(List<Throwable> chain) {
    LOG.error(
        "A request failed: {} at {}",
        chain.stream().map(cause -> cause.getClass().getName()).toList(),
        List.of(chain.getLast().getStackTrace()));
    return new Problem(Problem.Code.FAILED, "Winnow failed. The server's log says where.");
  }
}

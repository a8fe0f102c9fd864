package dev.winnow.app.http;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A refusal with a status of its own. For 400, throw {@code BadInputException}. */
public final class ApiException extends RuntimeException {
  private final Problem.Code code;
  private final @Nullable Duration retryAfter;

  private ApiException(Problem.Code code, String message, @Nullable Duration retryAfter) {
    super(message, null, false, false);
    this.code = code;
    this.retryAfter = retryAfter;
  }

  public ApiException(Problem.Code code, String message) {
    this(code, message, null);
  }

  public static ApiException forbidden(String message) {
    return new ApiException(Problem.Code.FORBIDDEN, message);
  }

  /** The same for what does not exist and what is somebody else's, so ids cannot be probed. */
  public static ApiException notFound(String thing) {
    return new ApiException(Problem.Code.NOT_FOUND, "There is no such %s.".formatted(thing));
  }

  /** What the request builds on has changed, so the client should read it again. */
  public static ApiException stale(String message) {
    return new ApiException(Problem.Code.STALE, message);
  }

  public static ApiException tooMany(String message, Duration retryAfter) {
    return new ApiException(Problem.Code.TOO_MANY, message, retryAfter);
  }

  Problem problem() {
    return new Problem(code, String.valueOf(getMessage()));
  }

  @Nullable Duration retryAfter() {
    return retryAfter;
  }
}

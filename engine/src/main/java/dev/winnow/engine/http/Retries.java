package dev.winnow.engine.http;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Longs;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import javax.net.ssl.SSLHandshakeException;
import okhttp3.Response;

/**
 * Tries an exchange again after a broken connection, a timeout or a busy server.
 *
 * @param firstDelay doubles with each attempt, unless the server says how long to wait
 */
public record Retries(int attempts, Duration firstDelay) {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

  /** A request and the reading of its reply. */
  @FunctionalInterface
  public interface Exchange<T> {
    T run() throws IOException;
  }

  private static final class Busy extends IOException {
    private final Duration retryAfter;

    Busy(int status, Duration retryAfter) {
      super("it answered " + status);
      this.retryAfter = retryAfter;
    }
  }

  /** Throws the last failure when no attempt is left. */
  public <T> T run(Exchange<T> exchange) throws IOException {
    RetryPolicy<T> policy =
        RetryPolicy.<T>builder()
            .handle(IOException.class)
            .abortOn(SSLHandshakeException.class)
            .abortOn(FileSystemException.class)
            .withMaxAttempts(attempts)
            .withDelayFn(tried -> delay(tried.getAttemptCount(), tried.getLastException()))
            .build();
    try {
      return Failsafe.with(policy).get(exchange::run);
    } catch (FailsafeException e) {
      if (e.getCause() instanceof IOException cause && !Thread.currentThread().isInterrupted()) {
        throw cause;
      }
      throw new CancellationException("Interrupted while waiting for a server");
    }
  }

  /** Fails the attempt if the reply says to come back later. */
  public static void failIfBusy(Response response) throws IOException {
    int status = response.code();
    if (status == 408 || status == 429 || (status >= 500 && status != 501)) {
      throw new Busy(status, retryAfter(response));
    }
  }

  private Duration delay(int failed, Throwable failure) {
    Duration backoff = firstDelay.multipliedBy(1L << (failed - 1));
    Duration asked = failure instanceof Busy busy ? busy.retryAfter : Duration.ZERO;
    return Comparators.min(Comparators.max(backoff, asked), LONGEST_WAIT);
  }

  private static Duration retryAfter(Response response) {
    Long seconds = Longs.tryParse(String.valueOf(response.header("Retry-After")));
    if (seconds != null) {
      return Duration.ofSeconds(seconds);
    }
    Instant date = response.headers().getInstant("Retry-After");
    return date == null ? Duration.ZERO : Duration.between(Instant.now(), date);
  }
}

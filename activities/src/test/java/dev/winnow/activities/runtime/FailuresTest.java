package dev.winnow.activities.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.failure.ApplicationFailure;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class FailuresTest {
  @Test
  void badInputIsNeverRetriedEvenWhenWrapped() {
    var wrapped = new IllegalStateException(new BadInputException("Too long."));
    ApplicationFailure failure = Failures.forTemporal(wrapped, 1);
    assertThat(failure.isNonRetryable()).isTrue();
    assertThat(failure.getType()).isEqualTo(Steps.BAD_INPUT);
    assertThat(failure.getOriginalMessage()).isEqualTo("Too long.");
  }

  @Test
  void aRestartIsRetriedLongerThanABug() {
    var restart = new IllegalStateException(new SQLException("shutting down", "57P01"));
    var bug = new IllegalStateException(new SQLException("duplicate key", "23505"));
    assertThat(Failures.forTemporal(restart, 50).isNonRetryable()).isFalse();
    assertThat(Failures.forTemporal(bug, 2).isNonRetryable()).isFalse();
    assertThat(Failures.forTemporal(bug, 3).isNonRetryable()).isTrue();
  }

  @Test
  void textThatALibraryQuotesIsLeftOut() {
    Throwable parsing = catchThrowable(() -> Json.read("confidential", Integer.class));
    assertThat(parsing).hasMessageContaining("confidential");
    ApplicationFailure failure =
        Failures.forTemporal(new IllegalStateException("Step 3 is unreadable", parsing), 1);
    assertThat(failure).hasNoCause();
    assertThat(failure.getOriginalMessage())
        .isEqualTo("Step 3 is unreadable: UncheckedIOException: JsonParseException");
  }
}

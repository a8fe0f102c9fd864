package dev.winnow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void offATerminalLinesAreSparseAndEndComplete() {
    assertThat(work(25, Duration.ofSeconds(1), false).lines())
        .containsExactly("Reading: 1/25", "Reading: 11/25", "Reading: 21/25", "Reading: 25/25");
  }

  @Test
  void aBarIsRedrawnInPlaceAndThenRemoved() {
    assertThat(work(2, Duration.ofSeconds(1), true))
        .startsWith("\rReading [##########----------] 1/2")
        .endsWith("\r\033[K")
        .doesNotContain("\n");
  }

  @Test
  void quickWorkShowsNothing() {
    assertThat(work(25, Duration.ofMillis(1), false)).isEmpty();
  }

  private static String work(int steps, Duration each, boolean terminal) {
    var err = new StringWriter();
    var clock = new AtomicLong();
    try (var progress =
        new Progress("Reading", steps, new PrintWriter(err), terminal, clock::get)) {
      for (int step = 1; step <= steps; step++) {
        clock.addAndGet(each.toNanos());
        progress.update(step);
      }
    }
    return err.toString();
  }
}

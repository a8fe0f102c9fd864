package dev.winnow.app.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * A progress bar on a terminal, and elsewhere a plain line now and then. It draws only when it is
 * updated, so call {@link #clear} before printing anything else. Thread-safe.
 */
public final class Progress implements AutoCloseable {
  private static final int BAR_WIDTH = 20;
  private static final int LINE_WIDTH = 79;
  private static final Duration QUIET_START = Duration.ofSeconds(1);
  private static final Duration BETWEEN_BARS = Duration.ofMillis(100);
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);

  private final String task;
  private final PrintWriter err;
  private final boolean terminal;
  private final LongSupplier nanos;
  private long total;
  private long done;
  private String note = "";
  private long nextDraw;
  private boolean drawn;

  Progress(String task, long total, PrintWriter err, boolean terminal) {
    this(task, total, err, terminal, System::nanoTime);
  }

  Progress(String task, long total, PrintWriter err, boolean terminal, LongSupplier nanos) {
    this.task = task;
    this.total = total;
    this.err = err;
    this.terminal = terminal;
    this.nanos = nanos;
    this.nextDraw = nanos.getAsLong() + QUIET_START.toNanos();
  }

  public synchronized void update(long done) {
    update(done, total, note);
  }

  /**
   * Updates the bar.
   *
   * @param note shown after the count, such as a unit or the time left
   */
  public synchronized void update(long done, long total, String note) {
    this.done = done;
    this.total = total;
    this.note = note;
    long now = nanos.getAsLong();
    if (now - nextDraw >= 0) {
      nextDraw = now + (terminal ? BETWEEN_BARS : BETWEEN_LINES).toNanos();
      draw();
    }
  }

  /** Takes the bar off the terminal until the next update. */
  public synchronized void clear() {
    if (terminal && drawn) {
      err.print("\r\033[K");
      err.flush();
      drawn = false;
    }
  }

  @Override
  public synchronized void close() {
    clear();
    if (drawn && done >= total) {
      draw();
    }
  }

  private void draw() {
    String count = (done + "/" + total + " " + note).strip();
    if (terminal) {
      int filled = Math.clamp(BAR_WIDTH * done / Math.max(1, total), 0, BAR_WIDTH);
      String tail = " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + count;
      // A line that wraps cannot be drawn over.
      int room = Math.clamp(LINE_WIDTH - (long) tail.length(), 0, task.length());
      err.print("\r" + task.substring(0, room) + tail + "\033[K");
      err.flush();
      drawn = true;
    } else {
      err.println(task + ": " + count);
      drawn = done < total;
    }
  }
}

package dev.winnow.app.summary;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Progress;
import dev.winnow.app.summary.SummaryService.Status;
import dev.winnow.core.summary.Summary;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows how far a run is, and from the first finished segment on how long it will still take. */
final class SummaryProgress implements Consumer<Status> {
  /** Refining and checking so many words takes about as long as one segment. */
  private static final double WORDS_A_SEGMENT = 130;

  private final Cli cli;
  private final Progress bar;
  private @Nullable Status first;
  private long started;
  private int drafted;
  private long expectedEnd;
  private boolean estimated;

  private SummaryProgress(Cli cli, Progress bar) {
    this.cli = cli;
    this.bar = bar;
  }

  /** Waits for a run with a progress bar. Ctrl-C pauses the run. */
  static Summary await(Cli cli, SummaryService service, UUID run) {
    cli.services().runs().pausingOnExit();
    try (Progress bar = cli.progress("Summarizing", 1)) {
      return service.await(cli.services().user(), run, new SummaryProgress(cli, bar));
    }
  }

  @Override
  public void accept(Status status) {
    long now = System.nanoTime();
    int segments = status.outline().segments();
    if (first == null) {
      first = status;
      started = now;
    } else if (status.drafted() > drafted) {
      double left = segments - status.drafted() + status.outline().words() / WORDS_A_SEGMENT;
      expectedEnd = now + (long) (left * (now - started) / (status.drafted() - first.drafted()));
      if (!estimated) {
        bar.clear();
        cli.err()
            .printf(
                "%d of %d segments done; expect %s more.%n", status.drafted(), segments, left(now));
      }
      estimated = true;
    }
    drafted = status.drafted();
    String stage = drafted < segments ? "segments" : "segments; refining and checking";
    bar.update(
        drafted,
        segments,
        stage + (estimated && expectedEnd > now ? ", " + left(now) + " left" : ""));
  }

  private String left(long now) {
    long seconds = Math.ceilDiv(expectedEnd - now, 1_000_000_000L);
    return seconds < 90 ? "about " + seconds + " s" : "about " + (seconds + 30) / 60 + " min";
  }
}

package dev.winnow.app.summary;

import dev.winnow.app.Services;
import dev.winnow.app.run.Run;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import dev.winnow.core.summary.Outline;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.Review;
import dev.winnow.core.summary.Reviews;
import dev.winnow.core.summary.StoredRun;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.summary.Version;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.store.summary.SummaryStore;
import dev.winnow.workflows.summary.SummaryWorkflow;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts, follows, reads and reviews summaries. Each is private to its owner. Thread-safe. */
public final class SummaryService {
  /** A run, and whether the call that returned it also created it. */
  public record Opened(UUID run, boolean created) {}

  /** How far a run is: {@code drafted} of its segments have their candidates. */
  public record Status(Outline outline, int drafted) {}

  /** A line of a user's list. */
  public record Listed(UUID run, String id, Instant created, boolean finished) {}

  private final Services services;
  private final SummaryStore store;

  public SummaryService(Services services) {
    this.services = services;
    this.store = new SummaryStore(services.database());
  }

  /** Finds the user's run of this transcript and plan, or records a new one. Nothing runs yet. */
  public Opened open(String user, Transcript transcript, Plan plan, boolean fresh) {
    var opened = store.open(user, transcript, plan, fresh);
    return new Opened(opened.stream().id(), opened.created());
  }

  /** The user's run whose id starts like this. */
  public UUID resolve(String user, String idOrPrefix) {
    return store.resolve(user, idOrPrefix);
  }

  public boolean isFinished(String user, UUID run) {
    return stored(user, run).isFinished();
  }

  /** Sets the workers going on whatever the run lacks, and returns at once. */
  public Run<SummaryWorkflow> start(String user, UUID run) {
    resolve(user, run.toString());
    return services
        .runs()
        .start(SummaryWorkflow.class, SummaryWorkflow.id(run), Call.Priority.BATCH, run);
  }

  /** Has the run finished, and returns its latest version. Reports once the meeting is cut. */
  public Summary await(String user, UUID run, Consumer<Status> progress) {
    // A workflow that was just ending when a review came has not seen it.
    while (!isFinished(user, run)) {
      try (Run<SummaryWorkflow> workflow = start(user, run)) {
        workflow.await(new Watch(run, progress));
      }
    }
    return summary(user, run, null);
  }

  /** A version of a finished run, or the latest for null. */
  public Summary summary(String user, UUID run, @Nullable Integer version) {
    return Version.of(finished(user, run), store.transcript(run), version).summary(run);
  }

  /** The whole transcript of a finished run, with the speakers' present names. */
  public List<Turn> turns(String user, UUID run) {
    return Version.of(finished(user, run), store.transcript(run), null).turns();
  }

  /** Records a review of a finished run. After one that rewrites, start or await the run. */
  public void review(String user, UUID run, Review review) {
    StoredRun stored = finished(user, run);
    Version version = Version.of(stored, store.transcript(run), null);
    Reviews.validate(review, version.summary(run), version.turns());
    store.review(run, stored.reviews().size() + 1, user, review);
  }

  public List<SummaryStore.Reviewed> history(String user, UUID run) {
    return store.history(resolve(user, run.toString()));
  }

  /** The newest first. */
  public List<Listed> list(String user, int limit) {
    return store.list(user, limit).stream()
        .map(
            stream -> {
              StoredRun run = store.run(stream.id());
              return new Listed(
                  stream.id(), run.plan().meeting(), stream.createdAt(), run.isFinished());
            })
        .toList();
  }

  private StoredRun stored(String user, UUID run) {
    return store.run(resolve(user, run.toString()));
  }

  private StoredRun finished(String user, UUID run) {
    StoredRun stored = stored(user, run);
    if (!stored.isFinished()) {
      throw new BadInputException(
          "Run %s is not finished. Go on with `winnow summarize --resume %s`.".formatted(run, run));
    }
    return stored;
  }

  /** Reads the segments once, and after that only counts events. */
  private final class Watch implements Runnable {
    private final UUID run;
    private final Consumer<Status> progress;
    private @Nullable Outline outline;
    private int staleDrafts;

    Watch(UUID run, Consumer<Status> progress) {
      this.run = run;
      this.progress = progress;
    }

    @Override
    public void run() {
      if (outline == null) {
        StoredRun stored = store.run(run);
        Outline found = stored.outline().orElse(null);
        if (found == null) {
          return;
        }
        staleDrafts =
            stored.reviews().isEmpty()
                ? 0
                : store.drafts(run) + stored.pending().size() - found.segments();
        outline = found;
      }
      progress.accept(
          new Status(outline, Math.min(outline.segments(), store.drafts(run) - staleDrafts)));
    }
  }
}

package dev.winnow.store.summary;

import dev.winnow.core.BadInputException;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.Review;
import dev.winnow.core.summary.StoredRun;
import dev.winnow.core.text.Transcript;
import dev.winnow.store.Database;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.RunKey;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Summary runs in the record. Each is a stream whose events are its steps, under their keys. */
public final class SummaryStore {
  public static final String KIND = "summary";

  private static final EventType<Plan> PLAN = RecordedSteps.type(StoredRun.PLAN, Plan.class);
  private static final EventType<Review.Entry> REVIEW =
      RecordedSteps.type(StoredRun.reviewKey(1), Review.Entry.class);

  /** A review, with who made it and when. */
  public record Reviewed(Review review, String by, Instant at) {}

  private final Database database;
  private final Streams streams;
  private final Sources sources;
  private final Events events;

  public SummaryStore(Database database) {
    this.database = database;
    this.streams = new Streams(database);
    this.sources = new Sources(database);
    this.events = new Events(database);
  }

  /** Finds the user's run of this transcript and plan, or starts one. */
  public Streams.Opened open(String user, Transcript transcript, Plan plan, boolean fresh) {
    var stream =
        new NewStream(KIND, user, sources.put(transcript), RunKey.of(KIND, user, transcript, plan));
    Consumer<Appender> start =
        appender -> appender.append(PLAN.by(user, plan).withKey(StoredRun.PLAN));
    return fresh
        ? new Streams.Opened(streams.create(stream, start), true)
        : streams.open(stream, start);
  }

  /** The user's run whose id starts like this. */
  public UUID resolve(String user, String idOrPrefix) {
    EventStream stream = streams.resolve(idOrPrefix);
    if (!stream.kind().equals(KIND) || !stream.owner().equals(user)) {
      throw new BadInputException(
          "%s is no summary of yours. `winnow summary list` shows them.".formatted(idOrPrefix));
    }
    return stream.id();
  }

  /** The newest first. */
  public List<EventStream> list(String user, int limit) {
    return streams.list(KIND, user, limit).stream().filter(stream -> !stream.erased()).toList();
  }

  public StoredRun run(UUID id) {
    return StoredRun.open(new RecordedSteps(events, id));
  }

  public Transcript transcript(UUID id) {
    return sources.transcript(Objects.requireNonNull(streams.get(id).source()));
  }

  /** How many times candidates were written. Cheap enough to ask several times a second. */
  public int drafts(UUID id) {
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .select(
                        "SELECT count(*) FROM event WHERE stream_id = ? AND type = ?",
                        id,
                        RecordedSteps.typeName(StoredRun.GENERATE))
                    .mapTo(int.class)
                    .one());
  }

  /** Adds the review with this number, unless another has taken it meanwhile. */
  public void review(UUID id, int number, String user, Review review) {
    String key = StoredRun.reviewKey(number);
    var kept = events.append(id, REVIEW.by(user, new Review.Entry(review)).withKey(key));
    if (!kept.body(REVIEW).review().equals(review)) {
      throw new BadInputException(
          "The summary was changed meanwhile. Read it again, then repeat this.");
    }
  }

  public List<Reviewed> history(UUID id) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> events.find(id, StoredRun.reviewKey(number)))
        .takeWhile(Optional::isPresent)
        .flatMap(Optional::stream)
        .map(event -> new Reviewed(event.body(REVIEW).review(), event.actor(), event.at()))
        .toList();
  }
}

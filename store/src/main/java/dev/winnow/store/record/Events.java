package dev.winnow.store.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.winnow.core.model.Prompt;
import dev.winnow.store.Database;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Appends and reads events. Thread-safe. */
public final class Events {
  private final Database database;

  public Events(Database database) {
    this.database = database;
  }

  /** Appends and commits the event, or returns the one that has its key. */
  @CanIgnoreReturnValue
  public Event append(UUID stream, NewEvent event) {
    return locked(stream, appender -> appender.append(event));
  }

  /** Does the work in one transaction with the stream locked. If it throws, nothing is kept. */
  @CanIgnoreReturnValue
  public <T> T locked(UUID stream, Function<Appender, T> work) {
    return database.jdbi().inTransaction(handle -> work.apply(Appender.lock(handle, stream)));
  }

  /** The events after a sequence number, in order: 0 gives all. It costs only what it returns. */
  public List<Event> after(UUID stream, int sequence) {
    return query(stream, queries -> queries.after(sequence));
  }

  public Optional<Event> at(UUID stream, int sequence) {
    return query(stream, queries -> queries.at(sequence));
  }

  /** The event with an idempotency key. */
  public Optional<Event> find(UUID stream, String key) {
    return query(stream, queries -> queries.withKey(key));
  }

  /**
   * Rebuilds the prompt that an event recorded.
   *
   * @throws dev.winnow.core.BadInputException if it was erased
   */
  public Prompt prompt(Event event) {
    checkArgument(event.hasPrompt(), "%s has no prompt", event);
    Prompt prompt =
        database.jdbi().withHandle(h -> new Pieces(h, event.stream()).rebuild(event.sequence()));
    if (prompt.pieces().isEmpty() && at(event.stream(), event.sequence()).orElseThrow().erased()) {
      throw EventStream.erasedError(event.stream());
    }
    return prompt;
  }

  /** A feed of new events, to which streams are then added. The caller closes it. */
  public Feed feed() {
    return new Feed(database.login());
  }

  private <T> T query(UUID stream, Function<EventQueries, T> query) {
    return database.jdbi().withHandle(handle -> query.apply(new EventQueries(handle, stream)));
  }
}

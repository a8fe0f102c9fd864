package dev.winnow.store.record;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.winnow.core.Json;
import dev.winnow.store.chain.Digest;
import dev.winnow.store.chain.Hashes;
import dev.winnow.store.chain.Link;
import dev.winnow.store.chain.Times;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * A locked stream in an open transaction. What it reads stays true until the commit, and what it
 * appends commits together with whatever else goes through {@link #handle}. For one thread.
 */
public final class Appender {
  private static final String INSERT =
      """
      WITH text AS (
        INSERT INTO payload (stream_id, sequence, salt, text, prompt)
        SELECT :stream, :sequence, decode(:salt, 'hex'), :text, :ranges::integer[]
        WHERE coalesce(:textHash::text, :promptHash::text) IS NOT NULL)
      INSERT INTO event (stream_id, sequence, parent, head, type, actor, at, key, facts,
                         text_hash, prompt_hash, previous, hash)
      VALUES (:stream, :sequence, :parent, :head, :type, decode(:actor, 'hex'), :time, :key,
              :facts::json, decode(:textHash, 'hex'), decode(:promptHash, 'hex'),
              decode(:previous, 'hex'), decode(:hash, 'hex'))
      """;

  private final Handle handle;
  private final EventQueries queries;
  private EventStream stream;
  private String lastHash;

  private Appender(Handle handle, EventStream stream, String lastHash) {
    this.handle = handle;
    this.queries = new EventQueries(handle, stream.id());
    this.stream = stream;
    this.lastHash = lastHash;
  }

  /**
   * Locks a stream until the handle's transaction ends.
   *
   * @throws dev.winnow.core.BadInputException if the stream is unknown or was erased
   */
  public static Appender lock(Handle handle, UUID stream) {
    checkState(handle.isInTransaction(), "A lock needs a transaction");
    Appender appender =
        handle
            .select(Streams.SELECT + "WHERE s.id = ? FOR NO KEY UPDATE OF s", stream)
            .map((row, _) -> new Appender(handle, Streams.map(row), row.getString("last_hash")))
            .findOne()
            .orElseThrow(() -> EventStream.unknownError(stream.toString()));
    if (appender.stream.erased()) {
      throw EventStream.erasedError(stream);
    }
    return appender;
  }

  /** The stream with all that has been appended so far. */
  public EventStream stream() {
    return stream;
  }

  /** The transaction, for the caller's own tables. */
  public Handle handle() {
    return handle;
  }

  /** The events after a sequence number; no round trip if there are none. */
  public List<Event> after(int sequence) {
    return sequence >= stream.length() ? List.of() : queries.after(sequence);
  }

  /** The event with an idempotency key. Ask before any check that a repeated request would fail. */
  public Optional<Event> find(String key) {
    return queries.withKey(key);
  }

  /** Appends the event, or returns the one that has its key. */
  @CanIgnoreReturnValue
  public Event append(NewEvent event) {
    return Optional.ofNullable(event.key()).flatMap(this::find).orElseGet(() -> add(event));
  }

  private Event add(NewEvent added) {
    ObjectNode text = Json.MAPPER.valueToTree(added.body());
    ObjectNode facts = text.objectNode().<ObjectNode>setAll(text).retain(added.type().facts());
    text.remove(added.type().facts());
    var event =
        new Event(
            stream.id(),
            stream.length() + 1,
            parent(added.place()),
            head(added.place()),
            added.type().name(),
            Stored.name(added.actor()),
            Times.now(),
            added.key(),
            Stored.json(facts),
            text.isEmpty() ? null : Stored.json(text),
            added.prompt() != null,
            false);
    insert(
        event,
        added.prompt() == null
            ? null
            : added.prompt().pieces().stream().map(Stored::json).toList());
    stream =
        new EventStream(
            stream.id(),
            stream.kind(),
            stream.owner(),
            stream.source(),
            stream.createdAt(),
            event.sequence(),
            event.head(),
            false);
    return event;
  }

  private int parent(NewEvent.Place place) {
    if (place instanceof NewEvent.Aside(int parent)) {
      checkArgument(parent >= 0 && parent <= stream.length(), "There is no event %s", parent);
      return parent;
    }
    return stream.head();
  }

  private int head(NewEvent.Place place) {
    return switch (place) {
      case NewEvent.Next _ -> stream.length() + 1;
      case NewEvent.Aside _ -> stream.head();
      case NewEvent.HeadMove(int target) -> {
        checkArgument(
            target == 0 || queries.at(target).filter(event -> event.head() == target).isPresent(),
            "Event %s has never been the head",
            target);
        yield target;
      }
    };
  }

  private void insert(Event event, @Nullable List<String> pieces) {
    String salt = Digest.newSalt();
    Instant time = event.at();
    var link =
        new Link(
            lastHash,
            event.stream(),
            event.sequence(),
            event.parent(),
            event.head(),
            event.type(),
            People.findOrAdd(handle, event.actor()),
            Times.micros(time),
            event.key(),
            event.facts(),
            event.text() == null ? null : Hashes.text(salt, event.text()),
            pieces == null ? null : Hashes.prompt(salt, pieces));
    List<Integer> ranges =
        pieces == null ? List.of() : new Pieces(handle, stream.id()).store(pieces);
    String hash = Hashes.event(link);
    handle
        .createUpdate(INSERT)
        .bindMethods(link)
        .bind("time", time)
        .bind("hash", hash)
        .bind("salt", salt)
        .bind("text", event.text())
        .bindArray("ranges", Integer.class, ranges)
        .execute();
    lastHash = hash;
  }
}

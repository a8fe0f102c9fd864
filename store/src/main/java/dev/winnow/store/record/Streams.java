package dev.winnow.store.record;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.chain.Hashes;
import dev.winnow.store.chain.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Starts and finds streams. Thread-safe. */
public final class Streams {
  static final String SELECT =
      """
      SELECT s.id, s.kind, p.name AS owner, s.source_id, s.created_at, s.length, s.head, s.erased,
             encode(coalesce(s.last_hash, s.hash), 'hex') AS last_hash
      FROM stream s LEFT JOIN person p ON p.hash = s.owner
      """;

  private static final Pattern ID_PREFIX = Pattern.compile("\\p{XDigit}{1,32}");

  /** A stream, and whether this call started it. */
  public record Opened(EventStream stream, boolean created) {}

  private final Jdbi jdbi;

  public Streams(Database database) {
    jdbi = database.jdbi();
  }

  /**
   * Finds the stream that holds the run key, or starts one. Of many callers at once, one starts it.
   *
   * @param start runs only for a new stream, in the transaction that creates it, so that nobody
   *     sees the stream without its first events
   */
  public Opened open(NewStream stream, Consumer<Appender> start) {
    return jdbi.inTransaction(
        handle ->
            lockHolder(handle, stream.runKey())
                .map(holder -> new Opened(holder, false))
                .orElseGet(() -> new Opened(insert(handle, stream, start), true)));
  }

  /** Starts a stream in any case. It takes the run key over; the old holder keeps its id. */
  public EventStream create(NewStream stream, Consumer<Appender> start) {
    return jdbi.inTransaction(
        handle -> {
          lockHolder(handle, stream.runKey())
              .ifPresent(
                  old -> handle.execute("UPDATE stream SET run_key = NULL WHERE id = ?", old.id()));
          return insert(handle, stream, start);
        });
  }

  /** Throws {@link BadInputException} if there is none. */
  public EventStream get(UUID id) {
    return resolve(id.toString());
  }

  /** The one stream whose id starts as a user typed it, or else a {@link BadInputException}. */
  public EventStream resolve(String idOrPrefix) {
    List<EventStream> matches = startingWith(idOrPrefix.strip().replace("-", ""));
    if (matches.isEmpty()) {
      throw EventStream.unknownError(idOrPrefix);
    }
    if (matches.size() > 1) {
      throw new BadInputException(
          "More than one id starts with %s, such as %s and %s. Give more of it."
              .formatted(idOrPrefix, matches.getFirst().id(), matches.getLast().id()));
    }
    return matches.getFirst();
  }

  /** The streams that derive from a source, oldest first. */
  public List<EventStream> derivedFrom(UUID source) {
    String filter = "WHERE s.source_id = ? ORDER BY s.created_at";
    return jdbi.withHandle(handle -> read(handle.select(SELECT + filter, source)));
  }

  /** The newest streams first; of one kind or one owner, where those are not null. */
  public List<EventStream> list(@Nullable String kind, @Nullable String owner, int limit) {
    String filter =
        """
        WHERE (:kind::text IS NULL OR s.kind = :kind) AND (:owner::text IS NULL OR p.name = :owner)
        ORDER BY s.created_at DESC LIMIT :limit
        """;
    return jdbi.withHandle(
        handle ->
            read(
                handle
                    .createQuery(SELECT + filter)
                    .bind("kind", kind)
                    .bind("owner", owner == null ? null : Stored.name(owner))
                    .bind("limit", limit)));
  }

  static EventStream map(ResultSet row) throws SQLException {
    return new EventStream(
        row.getObject("id", UUID.class),
        row.getString("kind"),
        People.nameOrErased(row.getString("owner")),
        row.getObject("source_id", UUID.class),
        Times.read(row, "created_at"),
        row.getInt("length"),
        row.getInt("head"),
        row.getBoolean("erased"));
  }

  private static List<EventStream> read(Query query) {
    return query.map((row, _) -> map(row)).list();
  }

  private List<EventStream> startingWith(String digits) {
    if (!ID_PREFIX.matcher(digits).matches()) {
      return List.of();
    }
    String range = "WHERE s.id BETWEEN rpad(?, 32, '0')::uuid AND rpad(?, 32, 'f')::uuid LIMIT 2";
    return jdbi.withHandle(handle -> read(handle.select(SELECT + range, digits, digits)));
  }

  private static Optional<EventStream> lockHolder(Handle handle, @Nullable RunKey key) {
    if (key == null) {
      return Optional.empty();
    }
    handle.execute("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", key.hash());
    return read(handle.select(SELECT + "WHERE s.run_key = ?", key.hash())).stream().findFirst();
  }

  private static EventStream insert(Handle handle, NewStream stream, Consumer<Appender> start) {
    UUID id = UUID.randomUUID();
    Instant now = Times.now();
    String owner = People.findOrAdd(handle, stream.owner());
    UUID source = stream.source();
    String sourceHash = source == null ? null : sourceHash(handle, source);
    String hash = Hashes.stream(id, stream.kind(), owner, source, sourceHash, Times.micros(now));
    handle
        .createUpdate(
            """
            WITH created AS (
              INSERT INTO stream (id, kind, owner, source_id, source_hash, created_at, hash, run_key)
              VALUES (:id, :kind, decode(:owner, 'hex'), :source, decode(:sourceHash, 'hex'), :now,
                      decode(:hash, 'hex'), :runKey))
            INSERT INTO readable_stream (id, source_id) VALUES (:id, :source)
            """)
        .bind("id", id)
        .bind("kind", stream.kind())
        .bind("owner", owner)
        .bind("source", source)
        .bind("sourceHash", sourceHash)
        .bind("now", now)
        .bind("hash", hash)
        .bind("runKey", stream.runKey() == null ? null : stream.runKey().hash())
        .execute();
    Appender appender = Appender.lock(handle, id);
    start.accept(appender);
    return appender.stream();
  }

  private static String sourceHash(Handle handle, UUID source) {
    return handle
        .select("SELECT encode(hash, 'hex') FROM source WHERE id = ?", source)
        .mapTo(String.class)
        .findOne()
        .orElseThrow(() -> Sources.goneError(source));
  }
}

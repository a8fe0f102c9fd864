package dev.winnow.store.audit;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.People;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases by appending an event that says what goes; a trigger of the database does the rest. */
public final class Erasures {
  static final EventType<Erasure> TYPE = EventType.of("erasure", Erasure.class, "source", "person");

  record Erasure(@Nullable UUID source, @Nullable String person) {}

  /**
   * What an erasure did, and what it could not reach.
   *
   * @param erasure the stream that records it
   * @param streams those that lost their text, or the name
   * @param otherSources texts that stay, and that have the same words or contain the name
   * @param copies what was made from the record before, and may still hold it
   */
  public record Receipt(
      UUID erasure,
      Instant at,
      List<UUID> streams,
      List<UUID> otherSources,
      List<Copies.Copy> copies) {}

  private final Database database;
  private final Streams streams;
  private final Sources sources;

  public Erasures(Database database) {
    this.database = database;
    streams = new Streams(database);
    sources = new Sources(database);
  }

  /** Erases a document or a transcript, and all text of the streams that derive from it. */
  public Receipt eraseSource(String actor, UUID source) {
    Instant since =
        since("SELECT created_at FROM source WHERE id = ?", source)
            .orElseThrow(
                () -> new BadInputException("The text %s is erased already.".formatted(source)));
    List<UUID> twins = sources.twins(source);
    List<Copies.Copy> adapters = new TrainedAdapters(database).on(source);
    EventStream erasure = erase(actor, new Erasure(source, null));
    List<UUID> derived = streams.derivedFrom(source).stream().map(EventStream::id).toList();
    return receipt(erasure, derived, twins, since, adapters);
  }

  /** Erases a name as the owner of streams and the actor of events. What they did stays. */
  public Receipt erasePerson(String actor, String name) {
    String person = person(name);
    Instant since =
        since("SELECT created_at FROM person WHERE hash = decode(?, 'hex')", person)
            .orElse(Instant.EPOCH);
    EventStream erasure = erase(actor, new Erasure(null, person));
    List<UUID> named = streamsOf(person).stream().filter(id -> !id.equals(erasure.id())).toList();
    return receipt(erasure, named, sources.containing(name), since, List.of());
  }

  /** The streams that a person owns or has acted in. */
  public List<UUID> streamsNaming(String name) {
    return streamsOf(person(name));
  }

  private String person(String name) {
    return database
        .jdbi()
        .withHandle(handle -> People.find(handle, name))
        .orElseThrow(
            () ->
                new BadInputException(
                    "Nobody called %s has acted in the record. To erase a name that a text mentions,"
                            .formatted(name)
                        + " erase that text."));
  }

  private List<UUID> streamsOf(String person) {
    String query =
        """
        SELECT id FROM stream WHERE owner = decode(?, 'hex')
        UNION SELECT stream_id FROM event WHERE actor = decode(?, 'hex') ORDER BY 1
        """;
    return database
        .jdbi()
        .withHandle(handle -> handle.select(query, person, person).mapTo(UUID.class).list());
  }

  private Optional<Instant> since(String query, Object key) {
    return database
        .jdbi()
        .withHandle(handle -> handle.select(query, key).mapTo(Instant.class).findOne());
  }

  private EventStream erase(String actor, Erasure erasure) {
    return streams.create(
        new NewStream(TYPE.name(), actor, null, null),
        appender -> appender.append(TYPE.by(actor, erasure)));
  }

  private Receipt receipt(
      EventStream erasure,
      List<UUID> affected,
      List<UUID> otherSources,
      Instant since,
      List<Copies.Copy> adapters) {
    List<Copies.Copy> copies =
        Stream.concat(new Copies(database).holding(affected, since).stream(), adapters.stream())
            .toList();
    return new Receipt(erasure.id(), erasure.createdAt(), affected, otherSources, copies);
  }
}

package dev.winnow.store.audit;

import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.Streams;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Notes when text leaves the record, so that an erasure's receipt can say where it may remain. */
public final class Copies {
  private static final String KIND = "copy";
  private static final EventType<Copied> TYPE =
      EventType.of("copied", Copied.class, "kind", "streams");

  /** Something outside the record that holds text from it. */
  public record Copy(String kind, String location, Instant at) {}

  record Copied(String kind, String location, List<UUID> streams) {}

  private final Database database;

  public Copies(Database database) {
    this.database = database;
  }

  /**
   * Call it for each copy, whole or not.
   *
   * @param kind such as {@code bundle}, {@code export} or {@code backup}
   * @param streams those that went into it, or their campaign; none for the whole record
   */
  public void record(String actor, String kind, String location, List<UUID> streams) {
    new Streams(database)
        .create(
            new NewStream(KIND, actor, null, null),
            appender -> appender.append(TYPE.by(actor, new Copied(kind, location, streams))));
  }

  /** Copies of one of the streams, and those of their campaign or the whole record since a time. */
  List<Copy> holding(List<UUID> streams, Instant since) {
    var events = new Events(database);
    return find(streams, since).stream()
        .flatMap(stream -> events.after(stream, 0).stream())
        .map(Copies::copy)
        .toList();
  }

  private List<UUID> find(List<UUID> streams, Instant since) {
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .createQuery(
                        """
                        SELECT s.id FROM stream s JOIN event e ON e.stream_id = s.id
                        WHERE s.kind = :kind AND CASE json_array_length(e.facts -> 'streams')
                          WHEN 0 THEN e.at >= :since
                          ELSE EXISTS (SELECT FROM json_array_elements_text(e.facts -> 'streams') it
                                       WHERE it::uuid = ANY(:streams)
                                          OR e.at >= :since AND it::uuid IN (
                                            SELECT campaign_id FROM campaign_part
                                            WHERE stream_id = ANY(:streams))) END
                        ORDER BY e.at
                        """)
                    .bind("kind", KIND)
                    .bind("since", since)
                    .bindArray("streams", UUID.class, streams)
                    .mapTo(UUID.class)
                    .list());
  }

  private static Copy copy(Event event) {
    Copied copied = event.body(TYPE);
    return new Copy(copied.kind(), copied.location(), event.at());
  }
}

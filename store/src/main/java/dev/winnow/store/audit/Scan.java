package dev.winnow.store.audit;

import com.google.common.collect.Iterators;
import dev.winnow.store.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** Reads one snapshot of the record through cursors, so memory does not grow with the record. */
final class Scan {
  /** As PostgreSQL sorts them; {@link UUID#compareTo} takes the halves as signed. */
  static final Comparator<UUID> ID_ORDER =
      Comparator.comparing(UUID::getMostSignificantBits, Long::compareUnsigned)
          .thenComparing(UUID::getLeastSignificantBits, Long::compareUnsigned);

  private static final List<Class<?>> KINDS =
      List.of(Entry.Stream.class, Entry.Mark.class, Entry.Piece.class, Entry.Event.class);
  private static final Comparator<Entry.OfStream> ENTRY_ORDER =
      Comparator.comparing(Entry.OfStream::stream, ID_ORDER)
          .thenComparingInt(entry -> KINDS.indexOf(entry.getClass()));
  private static final int SMALL_ROWS = 2000;
  private static final int WHOLE_TEXTS = 100;

  private interface Mapping<T> {
    T map(ResultSet row) throws SQLException;
  }

  private final Handle handle;
  private final List<UUID> streams;

  private Scan(Handle handle, List<UUID> streams) {
    this.handle = handle;
    this.streams = streams;
  }

  /** Reads some streams with the people and erasures that they need, or, for none, everything. */
  static void read(Database database, List<UUID> streams, Consumer<Entry> reader) {
    database
        .jdbi()
        .useTransaction(
            handle -> {
              handle.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
              // The indexes have the order already, and a sort would write the whole record to
              // disk.
              handle.execute(
                  "SELECT set_config('enable_sort', 'off', true), set_config('jit', 'off', true)");
              if (streams.isEmpty()) {
                new Scan(handle, streams).readAll(reader);
              } else {
                new Scan(handle, withErasures(handle, streams)).readSome(reader);
              }
            });
  }

  static long countEvents(Database database, List<UUID> streams) {
    String query = "SELECT coalesce(sum(length), 0) FROM stream WHERE :all OR id = ANY(:streams)";
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .createQuery(query)
                    .bind("all", streams.isEmpty())
                    .bindArray("streams", UUID.class, streams)
                    .mapTo(long.class)
                    .one());
  }

  private static List<UUID> withErasures(Handle handle, List<UUID> streams) {
    return handle
        .createQuery(
            """
            SELECT unnest(:streams) UNION
            SELECT stream_id FROM event WHERE type = 'erasure' AND (
              facts ->> 'person' IS NOT NULL
              OR facts ->> 'source' IN (SELECT source_id::text FROM stream WHERE id = ANY(:streams)))
            """)
        .bindArray("streams", UUID.class, streams)
        .mapTo(UUID.class)
        .list();
  }

  private void readAll(Consumer<Entry> reader) {
    String unused = "WHERE NOT EXISTS (SELECT FROM stream WHERE source_id = t.id)";
    cursor(Rows.PEOPLE, SMALL_ROWS, Rows::person).forEachRemaining(reader);
    cursor(Rows.SEALS + "ORDER BY number", SMALL_ROWS, Rows::seal).forEachRemaining(reader);
    cursor(Rows.SOURCES + unused, WHOLE_TEXTS, Rows::source).forEachRemaining(reader);
    readStreams(cursor(Rows.MARKS + "ORDER BY stream_id, seal", SMALL_ROWS, Rows::mark), reader);
  }

  private void readSome(Consumer<Entry> reader) {
    String named =
        """
        WHERE hash IN (SELECT owner FROM stream WHERE id = ANY(:streams)
                       UNION SELECT actor FROM event WHERE stream_id = ANY(:streams))
        """;
    cursor(Rows.PEOPLE + named, SMALL_ROWS, Rows::person).forEachRemaining(reader);
    readStreams(List.<Entry.Mark>of().iterator(), reader);
  }

  private void readStreams(Iterator<Entry.Mark> marks, Consumer<Entry> reader) {
    List<Iterator<? extends Entry.OfStream>> cursors =
        List.of(
            cursor(Rows.STREAMS + sortedBy("s.id"), WHOLE_TEXTS, Rows::stream),
            marks,
            cursor(Rows.PIECES + sortedBy("stream_id") + ", number", SMALL_ROWS, Rows::piece),
            cursor(Rows.EVENTS + sortedBy("stream_id") + ", sequence", SMALL_ROWS, Rows::event));
    Iterators.mergeSorted(cursors, ENTRY_ORDER).forEachRemaining(reader);
  }

  private String sortedBy(String streamId) {
    String filter = streams.isEmpty() ? "" : "WHERE " + streamId + " = ANY(:streams) ";
    return filter + "ORDER BY " + streamId;
  }

  private <T> Iterator<T> cursor(String sql, int rowsAtOnce, Mapping<T> mapping) {
    Query query = handle.createQuery(sql).attachToHandleForCleanup().setFetchSize(rowsAtOnce);
    if (!streams.isEmpty()) {
      query.bindArray("streams", UUID.class, streams);
    }
    return query.map((row, _) -> mapping.map(row)).iterator();
  }
}

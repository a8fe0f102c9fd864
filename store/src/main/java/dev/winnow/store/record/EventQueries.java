package dev.winnow.store.record;

import dev.winnow.store.chain.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Reads the events of one stream. */
record EventQueries(Handle handle, UUID stream) {
  private static final String SELECT =
      """
      SELECT e.sequence, e.parent, e.head, e.type, e.at, e.key, e.facts, t.text,
             (SELECT name FROM person WHERE hash = e.actor) AS actor,
             e.prompt_hash IS NOT NULL AS has_prompt,
             coalesce(e.text_hash, e.prompt_hash) IS NOT NULL AND t.salt IS NULL AS erased
      FROM event e
      -- The limit keeps this a look-up per event; a join may read all the payloads.
      LEFT JOIN LATERAL (
        SELECT salt, text FROM payload WHERE stream_id = e.stream_id AND sequence = e.sequence LIMIT 1
      ) t ON true
      WHERE e.stream_id = ? AND
      """;

  List<Event> after(int sequence) {
    return where("e.sequence > ? ORDER BY e.sequence", sequence);
  }

  Optional<Event> at(int sequence) {
    return where("e.sequence = ?", sequence).stream().findFirst();
  }

  Optional<Event> withKey(String key) {
    return where("e.key = ?", Stored.name(key)).stream().findFirst();
  }

  private List<Event> where(String condition, Object value) {
    return handle.select(SELECT + condition, stream, value).map((row, _) -> map(row)).list();
  }

  private Event map(ResultSet row) throws SQLException {
    return new Event(
        stream,
        row.getInt("sequence"),
        row.getInt("parent"),
        row.getInt("head"),
        row.getString("type"),
        People.nameOrErased(row.getString("actor")),
        Times.read(row, "at"),
        row.getString("key"),
        row.getString("facts"),
        row.getString("text"),
        row.getBoolean("has_prompt"),
        row.getBoolean("erased"));
  }
}

package dev.winnow.store.audit;

import dev.winnow.store.chain.Link;
import dev.winnow.store.chain.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The queries that read the record as entries, each beside its mapping. */
final class Rows {
  static final String PEOPLE =
      "SELECT encode(hash, 'hex') AS hash, encode(salt, 'hex') AS salt, name FROM person ";

  static Entry.Person person(ResultSet row) throws SQLException {
    return new Entry.Person(row.getString("hash"), row.getString("salt"), row.getString("name"));
  }

  static final String SEALS = "SELECT number, at, encode(digest, 'hex') AS digest FROM seal ";

  static Entry.Seal seal(ResultSet row) throws SQLException {
    return new Entry.Seal(row.getInt("number"), micros(row, "at"), row.getString("digest"));
  }

  private static final String SOURCE_COLUMNS =
      """
      t.id AS text_id, t.kind AS text_kind, t.name, encode(t.hash, 'hex') AS text_hash,
      encode(t.salt, 'hex') AS salt, t.text
      """;

  static final String SOURCES = "SELECT " + SOURCE_COLUMNS + "FROM source t ";

  static Entry.Source source(ResultSet row) throws SQLException {
    return new Entry.Source(
        row.getObject("text_id", UUID.class),
        row.getString("text_kind"),
        row.getString("name"),
        row.getString("text_hash"),
        row.getString("salt"),
        row.getString("text"));
  }

  static final String STREAMS =
      """
      SELECT s.id, s.kind, encode(s.owner, 'hex') AS owner, s.source_id,
             encode(s.source_hash, 'hex') AS source_hash, s.created_at,
             encode(s.hash, 'hex') AS hash, s.length, s.head,
             encode(coalesce(s.last_hash, s.hash), 'hex') AS last_hash, s.erased, %s
      FROM stream s LEFT JOIN source t ON t.id = s.source_id
      """
          .formatted(SOURCE_COLUMNS);

  static Entry.Stream stream(ResultSet row) throws SQLException {
    return new Entry.Stream(
        row.getObject("id", UUID.class),
        row.getString("kind"),
        row.getString("owner"),
        row.getObject("source_id", UUID.class),
        row.getString("source_hash"),
        micros(row, "created_at"),
        row.getString("hash"),
        row.getInt("length"),
        row.getInt("head"),
        row.getString("last_hash"),
        row.getBoolean("erased"),
        row.getString("text_id") == null ? null : source(row));
  }

  static final String MARKS =
      "SELECT stream_id, seal, length, encode(hash, 'hex') AS hash FROM seal_mark ";

  static Entry.Mark mark(ResultSet row) throws SQLException {
    return new Entry.Mark(
        streamId(row), row.getInt("seal"), row.getInt("length"), row.getString("hash"));
  }

  static final String PIECES = "SELECT stream_id, number, text FROM piece ";

  static Entry.Piece piece(ResultSet row) throws SQLException {
    return new Entry.Piece(streamId(row), row.getInt("number"), row.getString("text"));
  }

  static final String EVENTS =
      """
      SELECT stream_id, sequence, parent, head, type, encode(actor, 'hex') AS actor, at, key, facts,
             encode(text_hash, 'hex') AS text_hash, encode(prompt_hash, 'hex') AS prompt_hash,
             encode(previous, 'hex') AS previous, encode(hash, 'hex') AS hash,
             encode(salt, 'hex') AS salt, text, prompt
      FROM event LEFT JOIN payload USING (stream_id, sequence)
      """;

  static Entry.Event event(ResultSet row) throws SQLException {
    var link =
        new Link(
            row.getString("previous"),
            streamId(row),
            row.getInt("sequence"),
            row.getInt("parent"),
            row.getInt("head"),
            row.getString("type"),
            row.getString("actor"),
            micros(row, "at"),
            row.getString("key"),
            row.getString("facts"),
            row.getString("text_hash"),
            row.getString("prompt_hash"));
    String salt = row.getString("salt");
    return new Entry.Event(
        link,
        row.getString("hash"),
        salt == null ? null : new Entry.Payload(salt, row.getString("text"), ranges(row)));
  }

  private Rows() {}

  /** Whatever is not a number becomes 0, which no piece has. */
  private static List<Integer> ranges(ResultSet row) throws SQLException {
    return Stream.of((Object[]) row.getArray("prompt").getArray())
        .map(element -> element instanceof Integer number ? number : 0)
        .toList();
  }

  private static UUID streamId(ResultSet row) throws SQLException {
    return row.getObject("stream_id", UUID.class);
  }

  private static long micros(ResultSet row, String column) throws SQLException {
    return Times.micros(Times.read(row, column));
  }
}

package dev.winnow.store.campaign;

import dev.winnow.core.Json;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Origin;
import dev.winnow.core.text.Document;
import dev.winnow.store.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a campaign's documents with their items, for exports and training. Thread-safe. */
public record LabeledTexts(Database database, UUID campaign) {
  private static final int FETCHED = 500;

  /** One document in five, decided by its words, so that it is the same in every round. */
  private static final String HELD_BACK = "(get_byte(words, 0) * 256 + get_byte(words, 1)) % 5 = 0";

  /**
   * Only a document's first row has its text. The offset keeps the look-ups a loop, so that rows
   * come in order with no sort of the whole.
   */
  private static final String QUERY =
      """
      SELECT d.session_id, i.*, CASE WHEN i.place = 1 THEN (SELECT text FROM source WHERE id = d.source_id) END AS text
      FROM (SELECT session_id, source_id FROM campaign_document
            WHERE campaign_id = ? AND session_id IS NOT NULL AND metadata @> ?::jsonb AND %s OFFSET 0) d,
      LATERAL (SELECT row_number() OVER (ORDER BY number) AS place, step, item, content, span_start, span_end,
                      coalesce(ruling, label) AS label, CASE WHEN coalesce(ruling, label) = label THEN reason END AS reason,
                      origin, disputed, ruling IS NOT NULL AS ruled, adapter
               FROM campaign_item WHERE session_id = d.session_id AND NOT undone AND coalesce(ruling, label) <> 'SKIPPED'
               ORDER BY number) i
      """;

  /**
   * Streams all that match {@code column=value} filters, as of one moment, in the order of their
   * import.
   */
  public Consumer<Consumer<LabeledText>> matching(@Nullable List<String> where) {
    String metadata = Rows.where(where);
    return reader -> read(metadata, "true ORDER BY number", reader);
  }

  /** The names of the metadata of the documents that have been begun. */
  public List<String> columns() {
    String query =
        """
    SELECT DISTINCT jsonb_object_keys(metadata) FROM campaign_document
    WHERE campaign_id = ? AND session_id IS NOT NULL ORDER BY 1
    """;
    return Rows.planned(
        database, handle -> handle.select(query, campaign).mapTo(String.class).list());
  }

  /** The latest finished documents that are held back from training, or that are not. */
  public List<LabeledText> finished(boolean heldBack, int most) {
    List<LabeledText> texts = new ArrayList<>();
    read(
        "{}",
        "state = 'DONE' AND (%s) = %s ORDER BY number DESC LIMIT %s"
            .formatted(HELD_BACK, heldBack, most),
        texts::add);
    return texts;
  }

  private void read(String metadata, String selection, Consumer<LabeledText> reader) {
    Rows.planned(
        database,
        handle ->
            handle
                .select(QUERY.formatted(selection), campaign, metadata)
                .setFetchSize(FETCHED)
                .scanResultSet(
                    (rows, context) -> {
                      try (context) {
                        group(rows.get(), reader);
                        return true;
                      }
                    }));
  }

  private static void group(ResultSet rows, Consumer<LabeledText> reader) throws SQLException {
    boolean more = rows.next();
    while (more) {
      UUID session = rows.getObject("session_id", UUID.class);
      Document document = Json.read(rows.getString("text"), Document.class);
      List<LabeledText.Outcome> items = new ArrayList<>();
      do {
        items.add(outcome(session, rows));
        more = rows.next();
      } while (more && rows.getInt("place") > 1);
      reader.accept(new LabeledText(session, document, items));
    }
  }

  private static LabeledText.Outcome outcome(UUID session, ResultSet row) throws SQLException {
    return new LabeledText.Outcome(
        new ItemId(session, row.getInt("step")),
        row.getString("item"),
        row.getString("content"),
        Rows.span(row),
        Label.valueOf(row.getString("label")),
        row.getString("reason"),
        Origin.valueOf(row.getString("origin")),
        row.getBoolean("disputed"),
        row.getBoolean("ruled"),
        row.getString("adapter"));
  }
}

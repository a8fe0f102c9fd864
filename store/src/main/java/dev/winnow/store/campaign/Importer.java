package dev.winnow.store.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.core.text.Document;
import dev.winnow.store.Database;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.NewSource;
import dev.winnow.store.record.Storable;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;

/** Adds documents to a campaign in one transaction, in constant memory. Thread-safe. */
public record Importer(Database database) {
  private static final String STAGE =
      """
      CREATE TEMPORARY TABLE arrival (position bigint, id uuid, name text, fingerprint bytea, words bytea,
        hash bytea, salt bytea, text text, metadata jsonb) ON COMMIT DROP
      """;
  private static final String DROP_KNOWN =
      """
      DELETE FROM arrival a USING campaign_document d WHERE d.campaign_id = ? AND d.words = a.words
      """;
  private static final String DROP_REPEATS =
      """
      DELETE FROM arrival a
      USING (SELECT words, min(position) AS first FROM arrival GROUP BY words HAVING count(*) > 1) r
      WHERE a.words = r.words AND a.position > r.first
      """;
  private static final String ADOPT_STORED =
      "UPDATE arrival a SET id = s.id, text = NULL FROM source s WHERE s.fingerprint = a.fingerprint";
  private static final String ADD_SOURCES =
      """
      INSERT INTO source (id, kind, name, fingerprint, words_fingerprint, hash, salt, text)
      SELECT id, ?, name, fingerprint, words, hash, salt, text FROM arrival WHERE text IS NOT NULL
      """;
  private static final String ADD_DOCUMENTS =
      """
      INSERT INTO campaign_document (campaign_id, number, source_id, words, metadata)
      SELECT :campaign,
             position + (SELECT coalesce(max(number), 0) FROM campaign_document WHERE campaign_id = :campaign),
             id, words, metadata
      FROM arrival
      """;

  /**
   * What an import did.
   *
   * @param duplicates documents whose text the campaign had, or an earlier row
   */
  public record ImportResult(long added, long duplicates) {}

  /** Adds all the documents or, if reading them throws, none. */
  public ImportResult add(String user, UUID campaign, Stream<Document> documents) {
    return database
        .jdbi()
        .inTransaction(
            handle -> {
              new Campaigns(database).get(campaign).requireOpen();
              handle.execute(STAGE);
              long read = copy(handle, documents.iterator());
              long added = merge(handle, campaign);
              if (added > 0) {
                Appender.lock(handle, campaign)
                    .append(
                        CampaignEvents.IMPORTED.by(
                            user, new CampaignEvents.Imported(added, read - added)));
                handle.execute(
                    "UPDATE campaign SET documents = documents + ? WHERE id = ?", added, campaign);
                handle.execute("SELECT analyze_documents()");
              }
              return new ImportResult(added, read - added);
            });
  }

  private static int merge(Handle handle, UUID campaign) {
    // Two imports may hold the same documents, so they take turns from here on.
    handle.execute(
        "SELECT pg_advisory_xact_lock(hashtext('import')), set_config('work_mem', '128MB', true)");
    handle.execute("ANALYZE arrival (words, fingerprint)");
    handle.execute(DROP_KNOWN, campaign);
    handle.execute(DROP_REPEATS);
    handle.execute(ADOPT_STORED);
    handle.execute(ADD_SOURCES, NewSource.KIND);
    return handle.createUpdate(ADD_DOCUMENTS).bind("campaign", campaign).execute();
  }

  private static long copy(Handle handle, Iterator<Document> documents) {
    // Ids in order fill their indexes from one end, which random ones would write all over.
    UUID first = UUID.randomUUID();
    long position = 0;
    try (Writer out = open(handle)) {
      while (documents.hasNext()) {
        position++;
        var id =
            new UUID(first.getMostSignificantBits(), first.getLeastSignificantBits() + position);
        out.write(row(position, id, documents.next()));
      }
    } catch (IOException | SQLException e) {
      throw new IllegalStateException("The documents could not be sent to PostgreSQL", e);
    }
    return position;
  }

  private static Writer open(Handle handle) throws SQLException {
    PGConnection connection = handle.getConnection().unwrap(PGConnection.class);
    var copy = new PGCopyOutputStream(connection, "COPY arrival FROM STDIN (FORMAT csv)");
    return new BufferedWriter(new OutputStreamWriter(copy, UTF_8));
  }

  private static String row(long position, UUID id, Document document) {
    NewSource source = NewSource.of(id, document);
    return String.join(
            ",",
            Long.toString(position),
            id.toString(),
            quoted(source.name()),
            "\\x" + source.fingerprint(),
            "\\x" + source.words(),
            "\\x" + source.hash(),
            "\\x" + source.salt(),
            quoted(source.text()),
            quoted(Storable.json(document.metadata())))
        + "\n";
  }

  private static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }
}

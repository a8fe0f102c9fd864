package dev.winnow.store.record;

import static java.util.stream.Collectors.joining;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.text.Document;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.store.Database;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** The documents and transcripts that streams derive from. Equal ones are stored once. */
public final class Sources {
  private static final String DOCUMENT = NewSource.KIND;
  private static final String TRANSCRIPT = "transcript";

  private final Jdbi jdbi;

  public Sources(Database database) {
    jdbi = database.jdbi();
  }

  public UUID put(Document document) {
    return put(DOCUMENT, NewSource.of(UUID.randomUUID(), document));
  }

  public UUID put(Transcript transcript) {
    String words = transcript.turns().stream().map(Turn::text).collect(joining("\n"));
    return put(
        TRANSCRIPT,
        NewSource.of(UUID.randomUUID(), TRANSCRIPT, transcript.id(), transcript, words));
  }

  private UUID put(String kind, NewSource source) {
    return jdbi.withHandle(
        handle -> {
          handle.execute(
              """
              INSERT INTO source (id, kind, name, fingerprint, words_fingerprint, hash, salt, text)
              VALUES (?, ?, ?, decode(?, 'hex'), decode(?, 'hex'), decode(?, 'hex'),
                      decode(?, 'hex'), ?)
              ON CONFLICT (fingerprint) DO NOTHING
              """,
              source.id(),
              kind,
              source.name(),
              source.fingerprint(),
              source.words(),
              source.hash(),
              source.salt(),
              source.text());
          return handle
              .select(
                  "SELECT id FROM source WHERE fingerprint = decode(?, 'hex')",
                  source.fingerprint())
              .mapTo(UUID.class)
              .one();
        });
  }

  /** Throws {@link BadInputException} if it was erased. */
  public Document document(UUID id) {
    return Json.read(text(id, DOCUMENT), Document.class);
  }

  /** Throws {@link BadInputException} if it was erased. */
  public Transcript transcript(UUID id) {
    return Json.read(text(id, TRANSCRIPT), Transcript.class);
  }

  /** The sources that have this name, which is the id that their file gave them, or this id. */
  public List<UUID> find(String nameOrId) {
    return ids("? IN (name, id::text)", Stored.name(nameOrId));
  }

  /** Other sources with the same words, such as a file that was renamed. */
  public List<UUID> twins(UUID id) {
    return ids(
        "EXISTS (SELECT FROM source s WHERE s.id = ? AND s.id <> source.id"
            + " AND s.words_fingerprint = source.words_fingerprint)",
        id);
  }

  /** The sources in which some letters occur, in any case. It reads them all. */
  public List<UUID> containing(String letters) {
    String quoted = Stored.json(letters);
    return ids("strpos(lower(text), lower(?)) > 0", quoted.substring(1, quoted.length() - 1));
  }

  private List<UUID> ids(String condition, Object value) {
    String query = "SELECT id FROM source WHERE " + condition + " ORDER BY created_at";
    return jdbi.withHandle(handle -> handle.select(query, value).mapTo(UUID.class).list());
  }

  static BadInputException goneError(UUID id) {
    return new BadInputException(
        "The text %s is not in the record, or was erased. Start again from the file."
            .formatted(id));
  }

  private String text(UUID id, String kind) {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT text FROM source WHERE id = ? AND kind = ?", id, kind)
                .mapTo(String.class)
                .findOne()
                .orElseThrow(() -> goneError(id)));
  }
}

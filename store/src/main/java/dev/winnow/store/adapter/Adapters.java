package dev.winnow.store.adapter;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.store.Database;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;

/** The adapters that runs can be pinned to, by hash and by name. Thread-safe. */
public final class Adapters {
  /** An adapter without its weights. */
  public record Entry(List<String> names, AdapterCard card, Instant createdAt) {}

  private static final String SELECT =
      """
      SELECT card, created_at,
             ARRAY(SELECT name FROM adapter_name n WHERE n.hash = a.hash ORDER BY name) AS names
      FROM adapter a
      """;

  private final Jdbi jdbi;

  public Adapters(Database database) {
    jdbi = database.jdbi();
  }

  /** Storing the same files again changes nothing. */
  public void put(AdapterFiles files, AdapterCard card) {
    jdbi.useHandle(
        handle ->
            handle.execute(
                """
                INSERT INTO adapter (hash, config, weights, card) VALUES (?, ?, ?, ?::json)
                ON CONFLICT DO NOTHING
                """,
                card.hash(),
                files.config(),
                files.weights(),
                Json.write(card)));
  }

  /** An adapter that had the name before stays, under its hash. */
  public void name(String name, String hash) {
    jdbi.useHandle(handle -> name(handle, name, hash));
  }

  /** The same, within a transaction. */
  public static void name(Handle handle, String name, String hash) {
    handle.execute(
        """
                INSERT INTO adapter_name VALUES (?, ?)
                ON CONFLICT (name) DO UPDATE SET hash = excluded.hash
                """,
        name,
        hash);
  }

  /** By its name, or by at least eight digits of its hash. */
  public Optional<Entry> find(String nameOrHash) {
    String condition =
        """
        WHERE hash = coalesce((SELECT hash FROM adapter_name WHERE name = :text),
          (SELECT min(hash) FROM adapter WHERE length(:text) >= 8 AND starts_with(hash, :text)
           HAVING count(*) = 1))
        """;
    return entries(condition, query -> query.bind("text", nameOrHash)).stream().findFirst();
  }

  public List<Entry> list() {
    return entries("ORDER BY created_at", query -> query);
  }

  public AdapterFiles files(String hash) {
    return jdbi.withHandle(
            handle ->
                handle
                    .select("SELECT config, weights FROM adapter WHERE hash = ?", hash)
                    .map((row, _) -> new AdapterFiles(row.getString(1), row.getBytes(2)))
                    .findOne())
        .orElseThrow(
            () ->
                new BadInputException(
                    "The adapter %s is not stored. Add it with 'winnow model import'."
                        .formatted(hash)));
  }

  private List<Entry> entries(String rest, UnaryOperator<Query> bind) {
    return jdbi.withHandle(
        handle ->
            bind.apply(handle.createQuery(SELECT + rest))
                .map(
                    (row, _) ->
                        new Entry(
                            List.of((String[]) row.getArray("names").getArray()),
                            Json.read(row.getString("card"), AdapterCard.class),
                            row.getTimestamp("created_at").toInstant()))
                .list());
  }
}

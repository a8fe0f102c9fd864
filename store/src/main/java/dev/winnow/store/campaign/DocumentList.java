package dev.winnow.store.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.core.Json;
import dev.winnow.core.text.Document;
import dev.winnow.store.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds a campaign's documents, in the order of their import. Thread-safe. */
public record DocumentList(Database database, UUID campaign) {
  private static final int EXCERPT = 200;

  /** Where a document stands. */
  public enum DocumentState {
    WAITING,
    /** Its first item is being made. */
    STARTING,
    READY,
    /** Somebody has begun it. */
    OPEN,
    DONE,
    FAILED
  }

  /**
   * What is null does not filter.
   *
   * @param where {@code column=value} for the metadata
   * @param after the number of the last document of the page before
   */
  public record DocumentFilter(
      @Nullable DocumentState state,
      @Nullable List<String> where,
      @Nullable Long after,
      @Nullable Integer limit) {}

  /**
   * A document with the start of its text.
   *
   * @param source what {@code audit erase} takes
   */
  public record ListedDocument(
      long number,
      String id,
      UUID source,
      String excerpt,
      Map<String, String> metadata,
      DocumentState state,
      @Nullable UUID session,
      @Nullable String holder,
      @Nullable String error) {}

  public List<ListedDocument> find(DocumentFilter filter) {
    String query =
        """
        SELECT d.*, (SELECT text FROM source WHERE id = d.source_id) AS text,
          (SELECT name FROM session_lease l JOIN person ON hash = holder
           WHERE l.session_id = d.session_id AND d.state = 'OPEN') AS holder
        FROM campaign_document d
        WHERE campaign_id = :campaign AND number > :after AND metadata @> :where::jsonb
          AND (:state::text IS NULL OR state BETWEEN :state AND :state)
        ORDER BY %s LIMIT :limit
        """;
    // As in the pool, a range and its order hold the planner to the index on states.
    String order = filter.state() == null ? "number" : "state, number";
    return Rows.planned(
        database,
        handle ->
            handle
                .createQuery(query.formatted(order))
                .bind("campaign", campaign)
                .bind("after", requireNonNullElse(filter.after(), 0L))
                .bind("where", Rows.where(filter.where()))
                .bind("state", filter.state() == null ? null : filter.state().name())
                .bind("limit", Rows.limit(filter.limit()))
                .map((row, _) -> map(row))
                .list());
  }

  public Optional<Document> get(long number) {
    String query =
        "SELECT text FROM campaign_document JOIN source ON id = source_id WHERE campaign_id = ? AND number = ?";
    return database
        .jdbi()
        .withHandle(handle -> handle.select(query, campaign, number).mapTo(String.class).findOne())
        .map(text -> Json.read(text, Document.class));
  }

  /** The sessions that somebody has begun and nobody has finished. */
  public List<UUID> openSessions() {
    String query =
        "SELECT session_id FROM campaign_document WHERE campaign_id = ? AND state = 'OPEN'";
    return Rows.planned(
        database, handle -> handle.select(query, campaign).mapTo(UUID.class).list());
  }

  public static String excerpt(String text) {
    String start = text.strip();
    int points = Math.min(EXCERPT, start.codePointCount(0, start.length()));
    return start.substring(0, start.offsetByCodePoints(0, points));
  }

  private static ListedDocument map(ResultSet row) throws SQLException {
    Document document = Json.read(row.getString("text"), Document.class);
    return new ListedDocument(
        row.getLong("number"),
        document.id(),
        row.getObject("source_id", UUID.class),
        excerpt(document.text()),
        document.metadata(),
        DocumentState.valueOf(row.getString("state")),
        row.getObject("session_id", UUID.class),
        row.getString("holder"),
        row.getString("error"));
  }
}

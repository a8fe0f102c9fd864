package dev.winnow.store.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.session.Label;
import dev.winnow.store.Database;
import dev.winnow.store.chain.Times;
import dev.winnow.store.people.Account;
import dev.winnow.store.record.Event;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches the events of the record, newest first. */
public record Search(Database database) {
  private static final int LONGEST_EXCERPT = 300;
  private static final int LONGEST_TERM = 500;
  private static final String SELECT =
      """
      WITH found AS MATERIALIZED (
        SELECT e.*, s.kind, s.source_id FROM event e JOIN stream s ON s.id = e.stream_id
        WHERE %s ORDER BY e.at DESC, e.stream_id DESC, e.sequence DESC LIMIT :limit)
      SELECT e.stream_id, e.sequence, e.kind, e.type, e.at, e.facts ->> 'label' AS label,
             CASE e.type WHEN 'labeled' THEN e.parent WHEN 'generated' THEN e.sequence END AS step,
             (SELECT name FROM person WHERE hash = e.actor) AS actor,
             (SELECT name FROM source WHERE id = e.source_id) AS name,
             (SELECT text FROM payload WHERE stream_id = e.stream_id AND sequence = e.sequence) AS text,
             (SELECT text FROM payload WHERE stream_id = e.stream_id AND sequence = e.parent
              AND e.type = 'labeled') AS item
      FROM found e ORDER BY e.at DESC, e.stream_id DESC, e.sequence DESC
      """;

  /** A label is found by the words of its item, which is its parent. */
  private static final String HAS_WORDS =
      """
      (e.stream_id, e.sequence) IN (
        SELECT t.stream_id, hit.sequence FROM payload t, LATERAL (
          SELECT t.sequence UNION ALL
          SELECT sequence FROM event WHERE stream_id = t.stream_id AND sequence > t.sequence
            AND parent = t.sequence AND type = 'labeled') hit
        WHERE words(t.text) @@ plainto_tsquery('simple', translate(:text, '/<>', '   ')))
      """;

  /** A stream's first event holds its settings. The words only lead to the index. */
  private static final String HAS_MODEL =
      """
      e.stream_id IN (
        SELECT stream_id FROM payload
        WHERE sequence = 1 AND words(text) @@ plainto_tsquery('simple', translate(:model, '/<>', '   '))
          AND strpos(lower(text), lower('"model":{"id":' || to_json(:model::text))) > 0)
      """;

  /**
   * All that is given must hold.
   *
   * @param text whole words of an item, a comment or a summary, in any order and letter case
   * @param model a model's whole id
   * @param to the first moment that is left out
   * @param cursor as the page before gave it
   */
  public record Filter(
      @Nullable String text,
      @Nullable String person,
      @Nullable Label label,
      @Nullable String model,
      @Nullable Instant from,
      @Nullable Instant to,
      @Nullable String kind,
      @Nullable UUID campaign,
      @Nullable String cursor,
      @Nullable Integer limit) {
    public Filter {
      if (Stream.of(text, person, model, kind)
          .filter(Objects::nonNull)
          .anyMatch(term -> term.length() > LONGEST_TERM || term.contains("\0"))) {
        throw new BadInputException(
            "Search for plain text of up to %d characters.".formatted(LONGEST_TERM));
      }
    }
  }

  /**
   * An event that was found.
   *
   * @param name its stream's document or transcript
   * @param step the sequence of the item that it is or labels
   */
  public record Hit(
      UUID stream,
      int sequence,
      String kind,
      @Nullable String name,
      String type,
      String actor,
      Instant at,
      @Nullable Integer step,
      @Nullable String label,
      String excerpt) {}

  /** A page, and the cursor of the next if there is one. */
  public record Hits(List<Hit> hits, @Nullable String next) {}

  /** Searches what a person may read, or for null the whole record. */
  public Hits find(@Nullable Account reader, Filter filter) {
    int limit = Listing.pageSize(filter.limit());
    Where where = where(reader, filter);
    List<Hit> hits =
        database
            .jdbi()
            .withHandle(
                handle ->
                    handle
                        .createQuery(SELECT.formatted(String.join(" AND ", where.conditions)))
                        .bindMap(where.values)
                        .bind("limit", limit + 1)
                        .map((row, _) -> hit(row))
                        .list());
    if (hits.size() <= limit) {
      return new Hits(hits, null);
    }
    Hit last = hits.get(limit - 1);
    return new Hits(
        hits.subList(0, limit), last.at() + "_" + last.stream() + "_" + last.sequence());
  }

  private static Where where(@Nullable Account reader, Filter filter) {
    var where = new Where();
    where.add("reader", reader == null ? null : reader.id(), Listing.READABLE);
    where.add("text", filter.text(), HAS_WORDS);
    where.add(
        "person",
        filter.person(),
        "e.actor = ANY(ARRAY(SELECT hash FROM person WHERE lower(name) = lower(:person)))");
    where.add("label", filter.label(), "e.type = 'labeled' AND e.facts ->> 'label' = :label");
    where.add("model", filter.model(), HAS_MODEL);
    where.add("from", filter.from(), "e.at >= :from");
    where.add("to", filter.to(), "e.at < :to");
    where.add("kind", filter.kind(), "s.kind = :kind");
    where.add("campaign", filter.campaign(), Listing.IN_CAMPAIGN);
    if (filter.cursor() != null) {
      where.after(Splitter.on('_').splitToList(filter.cursor()));
    }
    return where;
  }

  private static Hit hit(ResultSet row) throws SQLException {
    return new Hit(
        row.getObject("stream_id", UUID.class),
        row.getInt("sequence"),
        row.getString("kind"),
        row.getString("name"),
        row.getString("type"),
        Objects.requireNonNullElse(row.getString("actor"), Event.ERASED_NAME),
        Times.read(row, "at"),
        row.getObject("step", Integer.class),
        row.getString("label"),
        excerpt(row.getString("text"), row.getString("item")));
  }

  /** What people would call the event's words: an edit's, else its item's, else its texts. */
  private static String excerpt(@Nullable String... payloads) {
    String words =
        Stream.of(payloads)
            .filter(Objects::nonNull)
            .map(payload -> Json.read(payload, JsonNode.class))
            .map(body -> body.hasNonNull("edit") ? body.get("edit") : body)
            .map(
                body ->
                    body.has("item")
                        ? Stream.of(body.path("item"), body.path("content"))
                        : body.findValues("text").stream())
            .map(
                texts ->
                    String.join(
                        " · ", texts.filter(JsonNode::isTextual).map(JsonNode::asText).toList()))
            .filter(joined -> !joined.isEmpty())
            .findFirst()
            .orElse("");
    int length = Math.min(LONGEST_EXCERPT, words.codePointCount(0, words.length()));
    return words.substring(0, words.offsetByCodePoints(0, length));
  }

  /** Only the conditions that were asked for, so that each search gets a plan of its own. */
  private static final class Where {
    private final List<String> conditions = new ArrayList<>(List.of("true"));
    private final Map<String, Object> values = new HashMap<>();

    void add(String name, @Nullable Object value, String condition) {
      if (value != null && !value.toString().isBlank()) {
        conditions.add(condition);
        values.put(name, value);
      }
    }

    void after(List<String> cursor) {
      try {
        values.put("stream", UUID.fromString(cursor.get(1)));
        values.put("sequence", Integer.valueOf(cursor.get(2)));
        add(
            "at",
            Instant.parse(cursor.get(0)),
            "e.at <= :at AND (e.at, e.stream_id, e.sequence) < (:at, :stream, :sequence)");
      } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeParseException _) {
        throw new BadInputException("That is no cursor. Give the 'next' of the page before.");
      }
    }
  }
}

package dev.winnow.store.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Origin;
import dev.winnow.store.Database;
import dev.winnow.store.chain.Times;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.Storable;
import dev.winnow.store.session.Comments;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds a campaign's items and comments, the newest first. Thread-safe. */
public record ItemList(Database database, UUID campaign) {
  private static final String SELECT =
      """
      SELECT i.*, %s AS labeler_name, CASE WHEN i.ruled_by IS NOT NULL THEN %s END AS ruler_name,
        (SELECT s.name FROM readable_stream r JOIN source s ON s.id = r.source_id WHERE r.id = i.session_id) AS document_id,
        (SELECT json_agg(json_build_object('by', %s, 'label', o.label, 'gold', o.gold) ORDER BY o.at)
         FROM campaign_opinion o WHERE o.session_id = i.session_id AND o.step = i.step AND o.label IS NOT NULL) AS opinions,
        (SELECT json_build_object('id', t.session_id || '.' || t.step, 'item', t.item, 'content', t.content)
         FROM campaign_item t WHERE t.number = i.twin AND t.accepted) AS twin_item
      FROM campaign_item i WHERE i.campaign_id = :campaign AND NOT i.undone
      """
          .formatted(Rows.name("i.labeler"), Rows.name("i.ruled_by"), Rows.name("o.person"));

  /** Which items to list. */
  public enum ItemStatus {
    ACCEPTED("i.accepted"),
    REJECTED("coalesce(i.ruling, i.label) = 'BAD'"),
    SKIPPED("coalesce(i.ruling, i.label) = 'SKIPPED'"),
    /** Labelers differ, and no reviewer has ruled. */
    DISPUTED("i.disputed"),
    /** Accepted, like another that it nearly repeats. */
    DUPLICATE(
        "i.twin IS NOT NULL AND i.accepted AND (SELECT accepted FROM campaign_item WHERE number = i.twin)"),
    RULED("i.ruling IS NOT NULL"),
    GOLD("i.gold"),
    ALL("true");

    private final String condition;

    ItemStatus(String condition) {
      this.condition = condition;
    }
  }

  /**
   * What is null does not filter.
   *
   * @param status by default the accepted ones
   * @param text letters of the item or its content, in any case
   * @param where {@code column=value} for the document's metadata
   * @param before the number of the last item of the page before
   */
  public record ItemFilter(
      @Nullable ItemStatus status,
      @Nullable String labeler,
      @Nullable String adapter,
      @Nullable String text,
      @Nullable Long document,
      @Nullable List<String> where,
      @Nullable Long before,
      @Nullable Integer limit) {}

  /** A comment with its place in the campaign's list. */
  public record ListedComment(long number, long document, Comments.Comment comment) {}

  public List<Item> find(ItemFilter filter) {
    List<String> conditions =
        new ArrayList<>(
            List.of(SELECT, requireNonNullElse(filter.status(), ItemStatus.ACCEPTED).condition));
    Map<String, Object> values =
        new HashMap<>(Map.of("campaign", campaign, "limit", Rows.limit(filter.limit())));
    BiConsumer<String, @Nullable Object> given =
        (condition, value) -> {
          if (value != null) {
            String name = "value" + values.size();
            conditions.add(condition.replace("?", ":" + name));
            values.put(name, value instanceof String text ? Storable.text(text) : value);
          }
        };
    given.accept("i.labeler = (SELECT hash FROM person WHERE name = ?)", filter.labeler());
    given.accept("starts_with(coalesce(i.adapter, 'none'), ?)", filter.adapter());
    given.accept("strpos(lower(concat_ws(' ', i.item, i.content)), lower(?)) > 0", filter.text());
    given.accept(
        "i.session_id = (SELECT session_id FROM campaign_document WHERE campaign_id = :campaign AND number = ?)",
        filter.document());
    given.accept(
        "i.session_id IN (SELECT session_id FROM campaign_document WHERE campaign_id = :campaign AND metadata @> ?::jsonb)",
        filter.where() == null ? null : Rows.where(filter.where()));
    given.accept("i.number < ?", filter.before());
    String query = String.join(" AND ", conditions) + " ORDER BY i.number DESC LIMIT :limit";
    return Rows.planned(
        database,
        handle -> handle.createQuery(query).bindMap(values).map((row, _) -> map(row)).list());
  }

  public Item get(ItemId id) {
    return find(id)
        .orElseThrow(
            () ->
                new BadInputException(
                    "The campaign has no item %s. Its label may have been undone; list the items again."
                        .formatted(id)));
  }

  public Optional<Item> find(ItemId id) {
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .createQuery(SELECT + " AND i.session_id = :session AND i.step = :step")
                    .bind("campaign", campaign)
                    .bind("session", id.session())
                    .bind("step", id.step())
                    .map((row, _) -> map(row))
                    .findOne());
  }

  public List<ListedComment> comments(@Nullable Long before, @Nullable Integer limit) {
    record Place(long number, long document, UUID session, int sequence) {}
    String query =
        """
        SELECT c.number, d.number, session_id, sequence FROM campaign_comment c JOIN campaign_document d USING (session_id)
        WHERE c.campaign_id = ? AND c.number < ? ORDER BY c.number DESC LIMIT ?
        """;
    var events = new Events(database);
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .select(
                        query,
                        campaign,
                        requireNonNullElse(before, Long.MAX_VALUE),
                        Rows.limit(limit))
                    .map(
                        (row, _) ->
                            new Place(
                                row.getLong(1),
                                row.getLong(2),
                                row.getObject(3, UUID.class),
                                row.getInt(4)))
                    .list()
                    .stream()
                    .map(
                        at ->
                            new ListedComment(
                                at.number(),
                                at.document(),
                                Comments.Comment.of(
                                    events.at(at.session(), at.sequence()).orElseThrow())))
                    .toList());
  }

  private static Item map(ResultSet row) throws SQLException {
    var id = new ItemId(row.getObject("session_id", UUID.class), row.getInt("step"));
    String twin = row.getString("twin_item");
    return new Item(
        id.toString(),
        row.getLong("number"),
        id.session(),
        id.step(),
        row.getLong("document"),
        row.getString("document_id"),
        row.getString("item"),
        row.getString("content"),
        Rows.span(row),
        Origin.valueOf(row.getString("origin")),
        Label.valueOf(row.getString("label")),
        row.getString("reason"),
        row.getString("labeler_name"),
        Times.read(row, "at"),
        row.getString("adapter"),
        List.of(
            Json.read(requireNonNullElse(row.getString("opinions"), "[]"), Item.Opinion[].class)),
        row.getBoolean("disputed"),
        Rows.label(row, "ruling"),
        row.getString("ruler_name"),
        row.getBoolean("gold"),
        row.getBoolean("accepted"),
        twin == null ? null : Json.read(twin, Item.Twin.class));
  }
}

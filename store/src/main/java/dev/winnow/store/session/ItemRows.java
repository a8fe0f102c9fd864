package dev.winnow.store.session;

import dev.winnow.core.campaign.NearDuplicates;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Origin;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Span;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Window;
import dev.winnow.store.record.Storable;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jspecify.annotations.Nullable;

/** Keeps a campaign's rows in step with one of its sessions, which must be locked. */
public record ItemRows(Handle handle, UUID id, Session session) {
  private static final String LABEL =
      """
      INSERT INTO campaign_item AS i (session_id, step, campaign_id, document, position, adapter, item,
        content, span_start, span_end, content_key, twin, origin, label, reason, labeler, wanted)
      SELECT :session, :step, c.id, d.number, :position, :adapter, :item, :content, :start, :end,
             :contentKey, :twin, :origin, :label, :reason, decode(:person, 'hex'),
             CASE WHEN :comparable AND random() < (c.rules -> 'overlap')::float
                  THEN (c.rules -> 'opinions')::integer ELSE 0 END
      FROM campaign_document d JOIN campaign c ON c.id = d.campaign_id WHERE d.session_id = :session
      ON CONFLICT (session_id, step) DO UPDATE
      SET position = excluded.position, origin = excluded.origin, label = excluded.label,
          reason = excluded.reason, labeler = excluded.labeler, at = now(), undone = false,
          wanted = CASE WHEN :comparable THEN i.wanted ELSE 0 END,
          disputed = :comparable AND i.ruling IS NULL AND EXISTS (
            SELECT FROM campaign_opinion WHERE session_id = :session AND step = :step
              AND NOT gold AND label NOT IN ('SKIPPED', excluded.label))
      RETURNING ruling IS NULL AND (item, content, twin) IS DISTINCT FROM (:item, :content::text, :twin::bigint)
      """;

  /** Gives an item's row other words. */
  public void reword(int step, Window window, Line line) {
    String update =
        """
        UPDATE campaign_item SET item = :item, content = :content, span_start = :start, span_end = :end,
          content_key = :contentKey, twin = :twin
        WHERE session_id = :session AND step = :step
        """;
    words(handle.createUpdate(update), step, window, line).execute();
  }

  /** Adds the row of the step that was just labeled. */
  void labeled(String person) {
    Step step = session.labeled().getLast();
    Line line = step.line();
    long suggested = session.labeled().stream().filter(s -> s.origin() != Origin.ADDED).count();
    boolean reworded =
        words(handle.createQuery(LABEL), step.id(), step.generated().window(), line)
            .bind("position", (int) Math.max(1, suggested))
            .bind("adapter", session.settings().proposer().adapter())
            .bind("origin", step.origin())
            .bind("label", line.label())
            .bind("reason", Storable.orNull(line.reason()))
            .bind("person", person)
            .bind("comparable", step.origin() == Origin.MODEL && line.label().isVerdict())
            .mapTo(boolean.class)
            .one();
    if (reworded) {
      reword(step.id(), step.generated().window(), line);
    }
  }

  void undone() {
    handle
        .createUpdate(
            "UPDATE campaign_item SET undone = true WHERE session_id = :id AND NOT undone AND step <> ALL(:kept)")
        .bind("id", id)
        .bindArray("kept", Integer.class, session.labeled().stream().map(Step::id).toList())
        .execute();
    if (session.stop() == null) {

      handle.execute(
          "UPDATE campaign_document SET state = 'OPEN' WHERE session_id = ? AND state <> 'OPEN'",
          id);
    }
  }

  void finished() {
    handle.execute("UPDATE campaign_document SET state = 'DONE' WHERE session_id = ?", id);
  }

  private <S extends SqlStatement<S>> S words(S statement, int step, Window window, Line line) {
    Optional<Span> span = session.span(window, line.item());
    Long contentKey = NearDuplicates.contentKey(line.content());
    return statement
        .bind("session", id)
        .bind("step", step)
        .bind("item", Storable.text(line.item()))
        .bind("content", Storable.orNull(line.content()))
        .bind("start", span.map(Span::start).orElse(null))
        .bind("end", span.map(Span::end).orElse(null))
        .bind("contentKey", contentKey)
        .bind("twin", line.label() == Label.GOOD ? twin(step, line, contentKey) : null);
  }

  /** An accepted item of this document that is much alike, or of any with the same content. */
  private @Nullable Long twin(int step, Line line, @Nullable Long contentKey) {
    String query =
        """
        SELECT number, item, content FROM campaign_item
        WHERE session_id = :session AND step <> :step AND accepted
        UNION ALL (
          SELECT number, item, content FROM campaign_item
          WHERE content_key = :key AND accepted AND session_id <> :session
            AND campaign_id = (SELECT campaign_id FROM campaign_document WHERE session_id = :session)
          LIMIT 1)
        """;
    return handle
        .createQuery(query)
        .bind("session", id)
        .bind("step", step)
        .bind("key", contentKey)
        .map(
            (row, _) ->
                Map.entry(row.getLong(1), new Line(Label.GOOD, row.getString(2), row.getString(3))))
        .list()
        .stream()
        .filter(other -> NearDuplicates.alike(line, other.getValue()))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(null);
  }
}

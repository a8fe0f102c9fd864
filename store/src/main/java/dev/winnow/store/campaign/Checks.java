package dev.winnow.store.campaign;

import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Claims items for a person to label blind: those of sessions that they never held. */
record Checks(Handle handle, Dispatcher.Asker asker) {
  private static final String UNSEEN =
      """
      i.campaign_id = :campaign AND NOT i.undone AND i.labeler <> decode(:person, 'hex')
      AND i.ruled_by IS DISTINCT FROM decode(:person, 'hex')
      AND NOT EXISTS (SELECT FROM campaign_visit WHERE session_id = i.session_id AND person = decode(:person, 'hex'))
      AND NOT EXISTS (SELECT FROM campaign_opinion
                      WHERE session_id = i.session_id AND step = i.step AND person = decode(:person, 'hex'))
      AND (SELECT metadata FROM campaign_document WHERE session_id = i.session_id) @> :assignment::jsonb
      """;

  private static final String RETURN_EXPIRED =
      """
      WITH expired AS (
        DELETE FROM campaign_opinion WHERE id IN (
          SELECT o.id FROM campaign_opinion o JOIN campaign_item i USING (session_id, step)
          WHERE o.campaign_id = :campaign AND o.label IS NULL AND o.at < now() - make_interval(mins => :minutes)
          FOR NO KEY UPDATE OF i SKIP LOCKED)
          AND label IS NULL
        RETURNING session_id, step, gold)
      UPDATE campaign_item i SET wanted = wanted + e.claims
      FROM (SELECT session_id, step, count(*) AS claims FROM expired WHERE NOT gold GROUP BY 1, 2) e
      WHERE i.session_id = e.session_id AND i.step = e.step AND i.ruling IS NULL
      """;

  /** The count is taken down under the row's lock, so no item gets more opinions than it wants. */
  private static final String CLAIM_OVERLAP =
      """
      WITH taken AS (
        UPDATE campaign_item SET wanted = wanted - 1 WHERE number = (
          SELECT number FROM campaign_item i WHERE wanted > 0 AND %s
          ORDER BY number LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING campaign_id, session_id, step)
      INSERT INTO campaign_opinion (campaign_id, session_id, step, person, gold)
      SELECT campaign_id, session_id, step, decode(:person, 'hex'), false FROM taken
      """
          .formatted(UNSEEN);

  private static final String CLAIM_GOLD =
      """
      INSERT INTO campaign_opinion (campaign_id, session_id, step, person, gold)
      SELECT campaign_id, session_id, step, decode(:person, 'hex'), true FROM campaign_item i
      WHERE gold AND %s
        AND (SELECT count(*) + 1 FROM campaign_opinion
             WHERE campaign_id = :campaign AND person = decode(:person, 'hex') AND gold)
          <= :share * (SELECT sum(labels) FROM campaign_tally
                       WHERE campaign_id = :campaign AND labeler = decode(:person, 'hex'))
      ORDER BY number LIMIT 1
      """
          .formatted(UNSEEN);

  /** The check that they have not answered yet. */
  Optional<Offer> claimed() {
    return handle
        .createQuery(
            """
            UPDATE campaign_opinion o SET at = now() FROM campaign_item i JOIN campaign_document d USING (session_id)
            WHERE o.campaign_id = :campaign AND o.person = decode(:person, 'hex') AND o.label IS NULL
              AND i.session_id = o.session_id AND i.step = o.step
            RETURNING o.id, d.source_id, i.item, i.content, i.span_start, i.span_end
            """)
        .bindMethods(asker)
        .<Offer>map(
            (row, _) ->
                new Offer.Check(
                    row.getObject("id", UUID.class),
                    row.getObject("source_id", UUID.class),
                    row.getString("item"),
                    row.getString("content"),
                    Rows.span(row)))
        .findFirst();
  }

  /** A gold item if one is due, else one that wants another opinion. */
  Optional<Offer> claim(double goldShare) {
    handle.createUpdate(RETURN_EXPIRED).bindMethods(asker).execute();
    boolean claimed =
        handle.createUpdate(CLAIM_GOLD).bindMethods(asker).bind("share", goldShare).execute() > 0
            || handle.createUpdate(CLAIM_OVERLAP).bindMethods(asker).execute() > 0;
    return claimed ? claimed() : Optional.empty();
  }
}

package dev.winnow.store.campaign;

import dev.winnow.store.Database;
import dev.winnow.store.record.Storable;
import dev.winnow.store.session.SessionStore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The few documents of a campaign that are made ready before anybody asks for them. */
public record Pool(Handle handle) {
  private static final int FEWEST = 4;
  private static final int MOST = 32;

  /** For each assignment, and for no assignment, the documents that it lacks. */
  private static final String SHORTFALLS =
      """
      SELECT metadata, size - (SELECT count(*) FROM campaign_document d WHERE campaign_id = :campaign
                               AND state IN ('STARTING', 'READY') AND d.metadata @> w.metadata) AS lack
      FROM (SELECT metadata, least(:most, 1 + count(*)) AS size FROM campaign_assignment
            WHERE campaign_id = :campaign GROUP BY metadata
            UNION ALL
            SELECT '{}', least(:most, :fewest + count(*) / 2)
            FROM campaign_document JOIN session_lease USING (session_id)
            WHERE campaign_id = :campaign AND state = 'OPEN' AND seen_at > now() - interval '5 minutes') w
      """;

  /** Starts sessions until the pool is full, and returns those that still lack their first item. */
  public static List<UUID> fill(Database database, Campaign campaign) {
    return Rows.planned(
        database,
        handle -> {
          var pool = new Pool(handle);
          handle.execute(
              "SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", "pool " + campaign.id());
          pool.shortfalls(campaign.id())
              .forEach(
                  (metadata, lack) ->
                      pool.waiting(campaign.id(), metadata, lack)
                          .forEach(
                              (number, source) ->
                                  handle.execute(
                                      "UPDATE campaign_document SET state = 'STARTING', session_id = ? WHERE campaign_id = ? AND number = ?",
                                      SessionStore.openIn(
                                          database,
                                          campaign.id(),
                                          source,
                                          campaign.sessionSettings()),
                                      campaign.id(),
                                      number)));
          return handle
              .select(
                  "SELECT session_id FROM campaign_document WHERE campaign_id = ? AND state = 'STARTING' ORDER BY number LIMIT ?",
                  campaign.id(),
                  2 * MOST)
              .mapTo(UUID.class)
              .list();
        });
  }

  /** Offers a session that has its first item. One that was tried again goes on as it was. */
  public void ready(UUID session) {
    handle.execute(
        """
        UPDATE campaign_document d SET state =
          CASE WHEN EXISTS (SELECT FROM campaign_visit WHERE session_id = d.session_id) THEN 'OPEN' ELSE 'READY' END
        WHERE session_id = ? AND state = 'STARTING'
        """,
        session);
    announce(session);
  }

  /** The message must quote no text. It does nothing to a lone session. */
  public void failed(UUID session, String message) {
    String update =
        "UPDATE campaign_document SET state = 'FAILED', error = ? WHERE session_id = ? AND state <> 'DONE'";
    // The lease goes first, because a label that commits now locks the two in this order.
    handle.execute(
        "DELETE FROM session_lease l USING campaign_document d WHERE l.session_id = ? AND d.session_id = l.session_id AND state <> 'DONE'",
        session);
    handle.execute(update, Storable.text(message), session);
    announce(session);
  }

  int retry(UUID campaign, @Nullable Long number) {
    return handle.execute(
        """
        UPDATE campaign_document SET state = 'STARTING', error = NULL
        WHERE campaign_id = ? AND state = 'FAILED' AND number = coalesce(?::bigint, number)
        """,
        campaign,
        number);
  }

  /** Wakes those who wait for the campaign or the session. */
  private void announce(UUID session) {
    handle.execute(
        """
        SELECT pg_notify('stream_changed', unnest(ARRAY[campaign_id, session_id])::text)
        FROM campaign_document WHERE session_id = ?
        """,
        session);
  }

  private Map<String, Integer> shortfalls(UUID campaign) {
    Map<String, Integer> lacking = new LinkedHashMap<>();
    handle
        .createQuery(SHORTFALLS)
        .bind("campaign", campaign)
        .bind("most", MOST)
        .bind("fewest", FEWEST)
        .map((row, _) -> Map.entry(row.getString("metadata"), row.getInt("lack")))
        .filter(entry -> entry.getValue() > 0)
        .forEach(entry -> lacking.put(entry.getKey(), entry.getValue()));
    return lacking;
  }

  /** With an equality, the planner may walk by number through all that is done. */
  private Map<Long, UUID> waiting(UUID campaign, String metadata, int count) {
    Map<Long, UUID> sources = new TreeMap<>();
    handle
        .select(
            """
            SELECT number, source_id FROM campaign_document
            WHERE campaign_id = ? AND state BETWEEN 'WAITING' AND 'WAITING' AND metadata @> ?::jsonb
            ORDER BY state, number LIMIT ?
            """,
            campaign,
            metadata,
            count)
        .map((row, _) -> Map.entry(row.getLong(1), row.getObject(2, UUID.class)))
        .forEach(entry -> sources.put(entry.getKey(), entry.getValue()));
    return sources;
  }
}

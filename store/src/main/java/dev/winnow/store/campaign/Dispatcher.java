package dev.winnow.store.campaign;

import dev.winnow.store.Database;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.People;
import dev.winnow.store.record.Storable;
import dev.winnow.store.session.Leases;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.Query;

/** Hands one person their next work, in one transaction. */
public final class Dispatcher {
  private static final int TRIES = 5;
  private static final RowMapper<Offer.Held> HELD =
      (row, _) -> new Offer.Held(row.getObject(1, UUID.class), row.getObject(2, UUID.class));

  /** Sessions that nobody holds, or whose holder has been away too long. */
  private static final String FREE =
      """
      FROM campaign_document d JOIN stream s ON s.id = d.session_id
      LEFT JOIN session_lease l ON l.session_id = d.session_id
      WHERE d.campaign_id = :campaign AND d.state IN ('OPEN', 'READY') AND d.metadata @> :assignment::jsonb
        AND (d.state = 'OPEN' OR :fresh)
        AND (l.seen_at IS NULL OR l.seen_at < now() - make_interval(mins => :minutes))
        AND (:passed OR NOT EXISTS (SELECT FROM campaign_visit
                                    WHERE session_id = d.session_id AND person = decode(:person, 'hex') AND passed))
      """;

  private final Handle handle;
  private final Campaign campaign;
  private final String user;
  private final Asker asker;

  /**
   * The values that the queries about one person's work bind.
   *
   * @param assignment the metadata that their documents must have, as JSON
   */
  public record Asker(UUID campaign, String person, String assignment, int minutes) {}

  private Dispatcher(Handle handle, Campaign campaign, String user) {
    this.handle = handle;
    this.campaign = campaign;
    this.user = user;
    String person = People.findOrAdd(handle, user);
    // The lock keeps a request that is sent twice from getting two pieces of work.
    String assignment =
        handle
            .select(
                """
            SELECT coalesce((SELECT metadata FROM campaign_assignment WHERE campaign_id = ? AND person = decode(?, 'hex')), '{}'),
                   pg_advisory_xact_lock(hashtextextended(?, 0))
            """,
                campaign.id(),
                person,
                campaign.id() + person)
            .mapTo(String.class)
            .one();
    asker = new Asker(campaign.id(), person, assignment, campaign.rules().leaseMinutes());
  }

  /**
   * What they hold already; else a check, a session that somebody left, or a new one.
   *
   * @param passed offers them again the documents that they passed
   */
  public static Offer next(Database database, Campaign campaign, String user, boolean passed) {
    return Rows.planned(database, handle -> new Dispatcher(handle, campaign, user).offer(passed));
  }

  /**
   * Gives a session back, if the person still holds it.
   *
   * @param pass keeps it from coming to them again
   */
  public static void release(
      Database database, UUID session, UUID lease, String user, boolean pass) {
    database
        .jdbi()
        .useTransaction(
            handle -> {
              Appender stream = Appender.lock(handle, session);
              String person = People.findOrAdd(handle, user);
              var leases = new Leases(handle);
              if (leases.renew(session, lease, person).isPresent()) {
                leases.end(session);
                if (pass) {
                  handle.execute(
                      "UPDATE campaign_visit SET passed = true WHERE session_id = ? AND person = decode(?, 'hex')",
                      session,
                      person);
                  stream.append(
                      CampaignEvents.PASSED.by(user, new CampaignEvents.Passed()).asideOf(0));
                }
              }
            });
  }

  /** The document that a person finished last, if it is still theirs to reopen. */
  public static Optional<Offer.Held> lastFinished(Database database, UUID campaign, String user) {
    String query =
        """
        SELECT session_id, lease FROM session_lease JOIN campaign_document USING (session_id)
        WHERE holder = (SELECT hash FROM person WHERE name = ?) AND campaign_id = ? AND state = 'DONE'
        ORDER BY seen_at DESC LIMIT 1
        """;
    return Rows.planned(
        database,
        handle -> handle.select(query, Storable.text(user), campaign).map(HELD).findOne());
  }

  private Offer offer(boolean passed) {
    if (campaign.state() == Campaign.State.CLOSED) {
      return Offer.None.CLOSED;
    }
    var checks = new Checks(handle, asker);
    Optional<Offer> own = held().map(Offer.class::cast).or(checks::claimed);
    if (own.isPresent() || campaign.state() == Campaign.State.PAUSED) {
      return own.orElse(Offer.None.PAUSED);
    }
    boolean fresh = !new Statistics(handle, campaign).targetReached();
    return checks
        .claim(campaign.rules().goldShare())
        .or(() -> take(fresh, passed))
        .orElseGet(() -> why(fresh));
  }

  private Optional<Offer.Held> held() {
    return query(
            """
            UPDATE session_lease SET seen_at = now()
            WHERE holder = decode(:person, 'hex') AND session_id = (
              SELECT session_id FROM campaign_document JOIN session_lease USING (session_id)
              WHERE campaign_id = :campaign AND state = 'OPEN' AND holder = decode(:person, 'hex')
              ORDER BY number LIMIT 1)
            RETURNING session_id, lease
            """)
        .map(HELD)
        .findOne();
  }

  private Optional<Offer> take(boolean fresh, boolean passed) {
    Function<String, Query> free = sql -> query(sql).bind("fresh", fresh).bind("passed", passed);
    for (int attempt = 0; attempt < TRIES; attempt++) {
      Optional<UUID> locked =
          free.apply(
                  "SELECT s.id "
                      + FREE
                      + " ORDER BY d.state, d.number LIMIT 1 FOR NO KEY UPDATE OF s SKIP LOCKED")
              .mapTo(UUID.class)
              .findOne();
      if (locked.isEmpty()) {
        break;
      }
      // Only a statement that starts after the lock is sure to see what its last holder did.
      UUID session = locked.get();
      if (free.apply("SELECT s.id " + FREE + " AND s.id = :id")
          .bind("id", session)
          .mapTo(UUID.class)
          .findOne()
          .isPresent()) {
        return Optional.of(lease(session));
      }
    }
    return Optional.empty();
  }

  private Offer lease(UUID session) {
    UUID lease = Leases.grant(Appender.lock(handle, session), user);
    handle.execute(
        """
        WITH opened AS (UPDATE campaign_document SET state = 'OPEN' WHERE session_id = ? AND state = 'READY')
        INSERT INTO campaign_visit VALUES (?, decode(?, 'hex'))
        ON CONFLICT (session_id, person) DO UPDATE SET passed = false
        """,
        session,
        session,
        asker.person());
    return new Offer.Held(session, lease);
  }

  /** The order holds the planner to the index, where EXISTS may scan other campaigns' documents. */
  private Offer why(boolean fresh) {
    if (!fresh) {
      return Offer.None.TARGET_REACHED;
    }
    return query(
            """
            SELECT CASE
              WHEN (SELECT true FROM campaign_document WHERE campaign_id = :campaign
                    AND state IN ('WAITING', 'STARTING', 'READY') AND metadata @> :assignment::jsonb
                    ORDER BY state, number LIMIT 1) THEN 'PREPARING'
              WHEN (SELECT true FROM campaign_document WHERE campaign_id = :campaign
                    AND state IN ('WAITING', 'STARTING', 'READY', 'OPEN') ORDER BY state, number LIMIT 1)
                OR EXISTS (SELECT FROM campaign_item WHERE campaign_id = :campaign AND wanted > 0 AND NOT undone)
                OR EXISTS (SELECT FROM campaign_opinion WHERE campaign_id = :campaign AND label IS NULL AND NOT gold)
                THEN 'WITH_OTHERS'
              ELSE 'NOTHING_LEFT' END
            """)
        .mapTo(Offer.None.class)
        .one();
  }

  private Query query(String sql) {
    return handle.createQuery(sql).bindMethods(asker);
  }
}

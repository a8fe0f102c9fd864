package dev.winnow.store.session;

import dev.winnow.store.record.Appender;
import dev.winnow.store.record.Storable;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Who may label a session now. A lease holds until it is given back or somebody else takes it. */
public record Leases(Handle handle) {
  /** Gives a locked session to a person. Any earlier lease is stale from now on. */
  public static UUID grant(Appender session, String person) {
    UUID lease = UUID.randomUUID();
    session.append(SessionEvents.LEASED.by(person, new SessionEvents.Leased(lease)).asideOf(0));
    session
        .handle()
        .execute(
            """
        INSERT INTO session_lease (session_id, lease, holder) SELECT ?, ?, hash FROM person WHERE name = ?
        ON CONFLICT (session_id)
        DO UPDATE SET lease = excluded.lease, holder = excluded.holder, seen_at = now()
        """,
            session.stream().id(),
            lease,
            Storable.text(person));
    return lease;
  }

  /** Notes that the holder is still there, and gives their name. Empty if the lease is stale. */
  public Optional<String> renew(UUID session, UUID lease, String personHash) {
    return handle
        .select(
            """
            UPDATE session_lease SET seen_at = now() FROM person
            WHERE hash = holder AND session_id = ? AND lease = ? AND encode(holder, 'hex') = ?
            RETURNING name
            """,
            session,
            lease,
            personHash)
        .mapTo(String.class)
        .findOne();
  }

  public void end(UUID session) {
    handle.execute("DELETE FROM session_lease WHERE session_id = ?", session);
  }
}

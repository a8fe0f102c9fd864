package dev.winnow.store.audit;

import dev.winnow.store.Database;
import dev.winnow.store.chain.Digest;
import dev.winnow.store.chain.Hashes;
import dev.winnow.store.chain.Times;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * Seals the record. A seal lists where each stream ends, and its digest covers that list. The list
 * can stay in the database, since it cannot be changed to fit a digest that is kept elsewhere.
 */
public final class Seals {
  private static final int ROWS_AT_ONCE = 2000;

  /** A seal. Only the digest needs keeping. */
  public record Seal(int number, Instant at, String digest) {}

  private Seals() {}

  public static Seal seal(Database database) {
    return database.jdbi().inTransaction(Seals::seal);
  }

  private static Seal seal(Handle handle) {
    handle.execute("SELECT pg_advisory_xact_lock(hashtext('winnow seal'))");
    Optional<Entry.Seal> last =
        handle
            .createQuery(Rows.SEALS + "ORDER BY number DESC LIMIT 1")
            .map((row, _) -> Rows.seal(row))
            .findOne();
    int number = last.map(Entry.Seal::number).orElse(0) + 1;
    markChangedStreams(handle, number);
    Instant now = Times.now();
    Digest digest =
        Hashes.seal(last.map(Entry.Seal::digest).orElse(null), number, Times.micros(now));
    handle
        .select(Rows.MARKS + "WHERE seal = ? ORDER BY stream_id", number)
        .setFetchSize(ROWS_AT_ONCE)
        .map((row, _) -> Rows.mark(row))
        .forEach(mark -> Hashes.mark(digest, mark.stream(), mark.length(), mark.hash()));
    var seal = new Seal(number, now, digest.finish());
    handle.execute(
        "INSERT INTO seal (number, at, digest) VALUES (?, ?, decode(?, 'hex'))",
        number,
        now,
        seal.digest());
    return seal;
  }

  private static void markChangedStreams(Handle handle, int seal) {
    handle.execute(
        """
        INSERT INTO seal_mark (stream_id, seal, length, hash)
        SELECT id, ?, length, coalesce(last_hash, hash) FROM stream s
        WHERE NOT EXISTS (
          SELECT FROM seal_mark WHERE stream_id = s.id AND hash = coalesce(s.last_hash, s.hash))
        """,
        seal);
  }
}

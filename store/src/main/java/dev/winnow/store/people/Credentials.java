package dev.winnow.store.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.security.SecureRandom;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;

/** The secrets that stand for an account, on one connection. Only their hashes are stored. */
public record Credentials(Handle handle) {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int SECRET_BYTES = 32;
  private static final RowMapper<Credential> MAPPER =
      (row, _) ->
          new Credential(
              row.getObject("id", UUID.class),
              row.getString("name"),
              row.getTimestamp("created_at").toInstant(),
              Optional.ofNullable(row.getTimestamp("expires_at"))
                  .map(Timestamp::toInstant)
                  .orElse(null));

  /** A browser's login, an API token, or a one-time link for choosing a password. */
  public enum Kind {
    LOGIN,
    TOKEN,
    LINK
  }

  /** All but the secret. */
  public record Credential(UUID id, String name, Instant createdAt, @Nullable Instant expiresAt) {}

  /** A new credential, with the secret that can never be read again. */
  public record Issued(Credential credential, String secret) {
    @Override
    public String toString() {
      return credential.toString();
    }
  }

  public Issued issue(UUID account, Kind kind, String name, @Nullable Duration life) {
    byte[] random = new byte[SECRET_BYTES];
    RANDOM.nextBytes(random);
    String secret = "winnow_" + BaseEncoding.base64Url().omitPadding().encode(random);
    handle.execute("DELETE FROM credential WHERE account_id = ? AND expires_at < now()", account);
    String insert =
        """
        INSERT INTO credential (account_id, kind, digest, name, expires_at)
        VALUES (?, ?, ?, ?, now() + make_interval(secs => ?::bigint)) RETURNING *
        """;
    Long seconds = life == null ? null : life.toSeconds();
    return new Issued(
        handle.select(insert, account, kind, digest(secret), name, seconds).map(MAPPER).one(),
        secret);
  }

  /** The active account that a secret stands for, unless it has expired or was revoked. */
  public Optional<Account> holder(Kind kind, String secret) {
    String filter =
        """
        JOIN credential c ON c.account_id = a.id
        WHERE c.digest = ? AND c.kind = ? AND a.active AND coalesce(c.expires_at > now(), true)
        """;
    return handle
        .select(Accounts.SELECT + filter, digest(secret), kind)
        .map(Accounts.MAPPER)
        .findOne();
  }

  public List<Credential> list(UUID account, Kind kind) {
    String query = "SELECT * FROM credential WHERE account_id = ? AND kind = ? ORDER BY created_at";
    return handle.select(query, account, kind).map(MAPPER).list();
  }

  /** Whether the account had it. */
  public boolean revoke(UUID account, UUID id) {
    return handle.execute("DELETE FROM credential WHERE account_id = ? AND id = ?", account, id)
        > 0;
  }

  public void revoke(String secret) {
    handle.execute("DELETE FROM credential WHERE digest = ?", (Object) digest(secret));
  }

  public void revokeAll(UUID account, Kind... kinds) {
    for (Kind kind : kinds) {
      handle.execute("DELETE FROM credential WHERE account_id = ? AND kind = ?", account, kind);
    }
  }

  private static byte[] digest(String secret) {
    return Hashing.sha256().hashString(secret, UTF_8).asBytes();
  }
}

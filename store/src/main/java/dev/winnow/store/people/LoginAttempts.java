package dev.winnow.store.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.Locale;
import org.jdbi.v3.core.Handle;

/** Counts attempts at a password by name, for all servers, whether or not the name exists. */
public record LoginAttempts(Handle handle) {
  public static final Duration WINDOW = Duration.ofMinutes(15);

  /** Counts one more, and returns how many the window holds. */
  public int add(String name) {
    handle.execute(
        "DELETE FROM login_attempts WHERE since < now() - make_interval(secs => ?)",
        WINDOW.toSeconds());
    String count =
        """
        INSERT INTO login_attempts (name_digest) VALUES (decode(?, 'hex'))
        ON CONFLICT (name_digest) DO UPDATE SET count = login_attempts.count + 1 RETURNING count
        """;
    return handle.select(count, digest(name)).mapTo(int.class).one();
  }

  public void clear(String name) {
    handle.execute("DELETE FROM login_attempts WHERE name_digest = decode(?, 'hex')", digest(name));
  }

  private static String digest(String name) {
    return Hashing.sha256().hashString(name.strip().toLowerCase(Locale.ROOT), UTF_8).toString();
  }
}

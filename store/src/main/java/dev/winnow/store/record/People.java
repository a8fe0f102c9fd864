package dev.winnow.store.record;

import dev.winnow.store.chain.Digest;
import dev.winnow.store.chain.Hashes;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Streams and events name people by a salted hash, so that a name is stored in one row only. */
public final class People {
  private People() {}

  /** The hash that stands for a name, if the record holds that name. */
  public static Optional<String> find(Handle handle, String name) {
    return handle
        .select("SELECT encode(hash, 'hex') FROM person WHERE name = ?", Stored.name(name))
        .mapTo(String.class)
        .findOne();
  }

  /** The hash that stands for a name, which the record holds from now on. */
  public static String findOrAdd(Handle handle, String name) {
    return find(handle, name).orElseGet(() -> add(handle, Stored.name(name)));
  }

  static String nameOrErased(@Nullable String name) {
    return name == null ? Event.ERASED_NAME : name;
  }

  private static String add(Handle handle, String name) {
    String salt = Digest.newSalt();
    handle.execute(
        """
        INSERT INTO person (hash, salt, name) VALUES (decode(?, 'hex'), decode(?, 'hex'), ?)
        ON CONFLICT (name) DO NOTHING
        """,
        Hashes.person(salt, name),
        salt,
        name);
    return find(handle, name).orElseThrow();
  }
}

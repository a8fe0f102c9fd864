package dev.winnow.store.chain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * SHA-256 over a list of fields, each written as its length in bytes, a colon and its UTF-8 text,
 * or as a hyphen if it is absent. No two lists are written alike.
 */
public final class Digest {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int SALT_BYTES = 16;

  private final Hasher hasher = Hashing.sha256().newHasher();

  /** Starts with the fields, of which the first says what is being hashed. */
  public Digest(@Nullable Object... fields) {
    for (Object field : fields) {
      add(field);
    }
  }

  public static String of(@Nullable Object... fields) {
    return new Digest(fields).finish();
  }

  public static String newSalt() {
    byte[] salt = new byte[SALT_BYTES];
    RANDOM.nextBytes(salt);
    return HexFormat.of().formatHex(salt);
  }

  @CanIgnoreReturnValue
  public Digest add(@Nullable Object field) {
    if (field == null) {
      hasher.putByte((byte) '-');
    } else {
      byte[] bytes = field.toString().getBytes(UTF_8);
      hasher.putString(bytes.length + ":", UTF_8).putBytes(bytes);
    }
    return this;
  }

  /** The hash in lower-case hexadecimal. Call it once. */
  public String finish() {
    return hasher.hash().toString();
  }
}

package dev.winnow.engine.hub;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file as the hub lists it.
 *
 * @param hash the SHA-256 of a large file, or Git's SHA-1 of a small one
 */
record HubFile(String name, long size, String hash) {
  private static final int SHA1_DIGITS = 40;

  /** Whether the hash can name a blob. The hub masks it for those who may not download the file. */
  boolean hasHash() {
    return hash.matches("[0-9a-f]{40}|[0-9a-f]{64}");
  }

  @SuppressWarnings("deprecation") // Git names its objects by SHA-1.
  boolean matches(Path download) throws IOException {
    Hasher hasher =
        hash.length() == SHA1_DIGITS
            ? Hashing.sha1().newHasher().putString("blob " + size + "\0", US_ASCII)
            : Hashing.sha256().newHasher();
    Files.copy(download, Funnels.asOutputStream(hasher));
    return hasher.hash().toString().equals(hash);
  }
}

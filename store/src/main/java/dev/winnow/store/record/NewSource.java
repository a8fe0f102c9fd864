package dev.winnow.store.record;

import dev.winnow.core.text.Document;
import dev.winnow.store.chain.Digest;
import dev.winnow.store.chain.Hashes;
import java.util.UUID;

/**
 * A document as a row of {@code source}, for imports that copy many at once. Hashes are
 * hexadecimal.
 *
 * @param words equal for the same words under another name
 */
public record NewSource(
    UUID id, String name, String fingerprint, String words, String hash, String salt, String text) {
  public static final String KIND = "document";

  public static NewSource of(UUID id, Document document) {
    String name = Stored.name(document.id());
    String text = Stored.json(document);
    String salt = Digest.newSalt();
    return new NewSource(
        id,
        name,
        Digest.of(KIND, text),
        Digest.of(document.text().strip()),
        Hashes.source(salt, id, KIND, name, text),
        salt,
        text);
  }
}

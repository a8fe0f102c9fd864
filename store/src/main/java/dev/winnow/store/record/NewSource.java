package dev.winnow.store.record;

import dev.winnow.core.text.Document;
import dev.winnow.store.chain.Digest;
import dev.winnow.store.chain.Hashes;
import java.util.UUID;

/**
 * A row of {@code source} that is not stored yet. Hashes are hexadecimal.
 *
 * @param words equal for the same words under another name
 */
public record NewSource(
    UUID id, String name, String fingerprint, String words, String hash, String salt, String text) {
  public static final String KIND = "document";

  public static NewSource of(UUID id, Document document) {
    return of(id, KIND, document.id(), document, document.text());
  }

  static NewSource of(UUID id, String kind, String givenName, Record content, String words) {
    String name = Stored.name(givenName);
    String text = Stored.json(content);
    String salt = Digest.newSalt();
    return new NewSource(
        id,
        name,
        Digest.of(kind, text),
        Digest.of(words.strip()),
        Hashes.source(salt, id, kind, name, text),
        salt,
        text);
  }
}

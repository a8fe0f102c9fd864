package dev.winnow.store.chain;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What each hash in the record covers. Recorded data depends on these lists: never change one. */
public final class Hashes {
  private Hashes() {}

  public static String person(String salt, String name) {
    return Digest.of("person", salt, name);
  }

  public static String source(String salt, UUID id, String kind, String name, String text) {
    return Digest.of("source", salt, id, kind, name, text);
  }

  public static String stream(
      UUID id,
      String kind,
      String owner,
      @Nullable UUID source,
      @Nullable String sourceHash,
      long createdAt) {
    return Digest.of("stream", id, kind, owner, source, sourceHash, createdAt);
  }

  public static String text(String salt, String text) {
    return Digest.of("text", salt, text);
  }

  public static String prompt(String salt, List<String> pieces) {
    var digest = new Digest("prompt", salt);
    pieces.forEach(digest::add);
    return digest.finish();
  }

  public static String event(Link link) {
    return Digest.of(
        "event",
        link.previous(),
        link.stream(),
        link.sequence(),
        link.parent(),
        link.head(),
        link.type(),
        link.actor(),
        link.at(),
        link.key(),
        link.facts(),
        link.textHash(),
        link.promptHash());
  }

  /**
   * To be followed by {@link #mark} for each stream that has changed, in the order of their ids.
   */
  public static Digest seal(@Nullable String previous, int number, long at) {
    return new Digest("seal", previous, number, at);
  }

  public static void mark(Digest seal, UUID stream, int length, String hash) {
    seal.add(stream).add(length).add(hash);
  }
}

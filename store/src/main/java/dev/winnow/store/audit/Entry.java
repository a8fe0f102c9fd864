package dev.winnow.store.audit;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.winnow.store.chain.Link;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A row of the record, as it is verified, and as a line of a bundle. People and seals come first.
 * Then each stream, in the order of their ids, is followed by its marks, pieces and events.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "entry")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Entry.Person.class, name = "person"),
  @JsonSubTypes.Type(value = Entry.Seal.class, name = "seal"),
  @JsonSubTypes.Type(value = Entry.Source.class, name = "source"),
  @JsonSubTypes.Type(value = Entry.Stream.class, name = "stream"),
  @JsonSubTypes.Type(value = Entry.Mark.class, name = "mark"),
  @JsonSubTypes.Type(value = Entry.Piece.class, name = "piece"),
  @JsonSubTypes.Type(value = Entry.Event.class, name = "event")
})
sealed interface Entry {
  /** An entry that belongs to one stream. */
  sealed interface OfStream extends Entry {
    UUID stream();
  }

  record Person(String hash, String salt, String name) implements Entry {}

  record Seal(int number, long at, String digest) implements Entry {}

  /** Stands alone only if no stream derives from it. */
  record Source(UUID id, String kind, String name, String hash, String salt, String text)
      implements Entry {}

  record Stream(
      UUID stream,
      String kind,
      String owner,
      @Nullable UUID sourceId,
      @Nullable String sourceHash,
      long createdAt,
      String hash,
      int length,
      int head,
      String lastHash,
      boolean erased,
      @Nullable Source source)
      implements OfStream {}

  record Mark(UUID stream, int seal, int length, String hash) implements OfStream {}

  record Piece(UUID stream, int number, String text) implements OfStream {}

  record Event(Link link, String hash, @Nullable Payload payload) implements OfStream {
    @Override
    public UUID stream() {
      return link.stream();
    }
  }

  record Payload(String salt, @Nullable String text, List<Integer> prompt) {}
}

package dev.winnow.store.audit;

import dev.winnow.store.audit.Verification.Problem;
import dev.winnow.store.chain.Hashes;
import dev.winnow.store.chain.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Checks the entries of one stream, up to the first that is wrong. */
final class StreamCheck {
  private final UUID id;
  private final Entry.@Nullable Stream header;
  private final List<Entry.Mark> marks = new ArrayList<>();
  private final List<String> pieces = new ArrayList<>();

  /** By sequence, so the stream's own hash comes first. */
  private final List<String> hashes = new ArrayList<>();

  private int head;
  private @Nullable Problem problem;

  /** Starts with a stream's first entry, which is the stream itself unless that was dropped. */
  StreamCheck(Entry.OfStream first) {
    id = first.stream();
    header = first instanceof Entry.Stream stream ? stream : null;
    String fault = header == null ? "is missing" : headerFault(header);
    if (fault != null) {
      problem = Problem.inStream(id, fault);
    } else if (header != null) {
      hashes.add(header.hash());
    }
  }

  static boolean isIntact(Entry.Source source) {
    return Hashes.source(source.salt(), source.id(), source.kind(), source.name(), source.text())
        .equals(source.hash());
  }

  UUID id() {
    return id;
  }

  void add(Entry.OfStream entry) {
    if (problem != null) {
      return;
    }
    switch (entry) {
      case Entry.Stream _ -> problem = Problem.inStream(id, "is there twice");
      case Entry.Mark mark -> marks.add(mark);
      case Entry.Piece piece -> addPiece(piece);
      case Entry.Event event -> addEvent(event);
    }
  }

  Optional<Problem> finish() {
    if (problem != null || header == null) {
      return Optional.ofNullable(problem);
    }
    int length = hashes.size() - 1;
    if (header.length() > length || marks.stream().anyMatch(mark -> mark.length() > length)) {
      return Optional.of(Problem.inEvent(id, length + 1, "is missing: the end was cut off"));
    }
    if (header.length() != length
        || header.head() != head
        || !hashes.getLast().equals(header.lastHash())) {
      return Optional.of(Problem.inStream(id, "does not end as its events do"));
    }
    return marks.stream()
        .filter(mark -> mark.length() < 0 || !hashes.get(mark.length()).equals(mark.hash()))
        .findFirst()
        .map(
            mark ->
                Problem.inStream(
                    id,
                    "was rewritten since seal %d, at or before event %d"
                        .formatted(mark.seal(), mark.length())));
  }

  private static @Nullable String headerFault(Entry.Stream stream) {
    String hash =
        Hashes.stream(
            stream.stream(),
            stream.kind(),
            stream.owner(),
            stream.sourceId(),
            stream.sourceHash(),
            stream.createdAt());
    if (!hash.equals(stream.hash())) {
      return "was altered";
    }
    Entry.Source source = stream.source();
    if (source == null) {
      return stream.sourceId() == null || stream.erased() ? null : "has lost its source text";
    }
    if (stream.erased()) {
      return "is marked as erased, but has its source text";
    }
    return isIntact(source) && source.hash().equals(stream.sourceHash())
        ? null
        : "derives from a source text that was altered";
  }

  /** Leaves out all pieces after a gap, so that the first prompt that needs one is named. */
  private void addPiece(Entry.Piece piece) {
    if (piece.number() == pieces.size() + 1) {
      pieces.add(piece.text());
    }
  }

  private void addEvent(Entry.Event event) {
    String fault = chainFault(event);
    if (fault == null) {
      fault = payloadFault(event.link(), event.payload());
    }
    if (fault != null) {
      problem = Problem.inEvent(id, hashes.size(), fault);
    }
    hashes.add(event.hash());
    head = event.link().head();
  }

  private @Nullable String chainFault(Entry.Event event) {
    if (event.link().sequence() > hashes.size()) {
      return "is missing";
    }
    if (event.link().sequence() < hashes.size()
        || !hashes.getLast().equals(event.link().previous())) {
      return "is out of order, or the one before it was rewritten";
    }
    return Hashes.event(event.link()).equals(event.hash()) ? null : "was altered";
  }

  private @Nullable String payloadFault(Link link, Entry.@Nullable Payload payload) {
    if (payload == null) {
      boolean needed = link.textHash() != null || link.promptHash() != null;
      return needed && header != null && !header.erased() ? "has lost its text" : null;
    }
    String textHash = payload.text() == null ? null : Hashes.text(payload.salt(), payload.text());
    if (!Objects.equals(textHash, link.textHash())) {
      return "has text that was altered";
    }
    return link.promptHash() == null || link.promptHash().equals(promptHash(payload))
        ? null
        : "has a prompt that does not rebuild to its hash";
  }

  /** Null if the ranges name a piece that is not there, or more pieces than there are. */
  private @Nullable String promptHash(Entry.Payload payload) {
    List<Integer> ranges = payload.prompt();
    List<String> prompt = new ArrayList<>();
    for (int i = 0; i < ranges.size(); i += 2) {
      int first = ranges.get(i);
      int last = i + 1 < ranges.size() ? ranges.get(i + 1) : 0;
      if (first < 1 || last < first || last > pieces.size() || prompt.size() > pieces.size()) {
        return null;
      }
      prompt.addAll(pieces.subList(first - 1, last));
    }
    return Hashes.prompt(payload.salt(), prompt);
  }
}

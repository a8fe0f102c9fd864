package dev.winnow.store.audit;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a check of the record found.
 *
 * @param erasedStreams streams whose text is gone, as a recorded erasure says
 * @param problemCount all that were found: at most one in each stream's chain
 * @param problems the first hundred of them
 */
public record Verification(
    boolean intact,
    long streams,
    long events,
    long prompts,
    long seals,
    long erasedStreams,
    long erasedNames,
    long problemCount,
    List<Problem> problems) {
  /**
   * A place where the record is not as it was written. The message quotes no text and no name.
   *
   * @param sequence the first event that is affected; null if it is not about an event
   */
  public record Problem(@Nullable UUID stream, @Nullable Integer sequence, String message) {
    static Problem of(String message) {
      return new Problem(null, null, message);
    }

    static Problem inStream(UUID stream, String predicate) {
      return new Problem(stream, null, "Stream %s %s.".formatted(stream, predicate));
    }

    static Problem inEvent(UUID stream, int sequence, String predicate) {
      return new Problem(
          stream, sequence, "Event %d of stream %s %s.".formatted(sequence, stream, predicate));
    }
  }
}

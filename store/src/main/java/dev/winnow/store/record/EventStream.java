package dev.winnow.store.record;

import dev.winnow.core.BadInputException;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A session or a run, as it stood when it was read.
 *
 * @param owner {@link Event#ERASED_NAME} once the name is erased
 * @param source the document or transcript that it derives from
 * @param length the sequence of its last event
 * @param head the event that the next step builds on, or 0
 * @param erased whether its text is gone; it then takes no more events
 */
public record EventStream(
    UUID id,
    String kind,
    String owner,
    @Nullable UUID source,
    Instant createdAt,
    int length,
    int head,
    boolean erased) {
  static BadInputException erasedError(UUID id) {
    return new BadInputException(
        "The text of %s was erased. To work on it again, start from the file.".formatted(id));
  }

  static BadInputException unknownError(String id) {
    return new BadInputException(
        "No session or run has the id %s. `winnow audit list` shows them.".formatted(id));
  }
}

package dev.winnow.store.record;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A stream to start.
 *
 * @param kind such as {@code session} or {@code summary}
 * @param source from {@link Sources}; erasing it erases all the stream's text
 * @param runKey null for a stream that is only ever found by its id
 */
public record NewStream(
    String kind, String owner, @Nullable UUID source, @Nullable RunKey runKey) {}

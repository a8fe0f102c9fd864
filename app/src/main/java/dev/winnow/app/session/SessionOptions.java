package dev.winnow.app.session;

import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.Method;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * What a user asked for, before anything is pinned. Null takes the default.
 *
 * @param labeler {@code human}, {@code gold}, {@code qa}, {@code judge} or a URL
 * @param adapter a name, a path or {@code none}
 */
public record SessionOptions(
    Task task,
    Method method,
    @Nullable String labeler,
    @Nullable StopRules stop,
    Decoding.@Nullable Method decoding,
    @Nullable String model,
    @Nullable String adapter,
    long seed) {}

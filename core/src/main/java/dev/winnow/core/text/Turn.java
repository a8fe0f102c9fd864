package dev.winnow.core.text;

import org.jspecify.annotations.Nullable;

/**
 * One stretch of speech, as the transcript has it.
 *
 * @param start seconds from the beginning of the recording
 */
public record Turn(@Nullable String speaker, @Nullable Double start, String text) {}

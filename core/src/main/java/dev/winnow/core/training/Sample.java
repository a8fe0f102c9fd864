package dev.winnow.core.training;

import dev.winnow.core.model.Prompt;
import org.jspecify.annotations.Nullable;

/**
 * One thing to learn: the completion that should follow a prompt. It alone carries loss.
 *
 * @param rejected a completion that ORPO pushes down; supervised training ignores it
 */
public record Sample(Prompt prompt, String completion, @Nullable String rejected) {}

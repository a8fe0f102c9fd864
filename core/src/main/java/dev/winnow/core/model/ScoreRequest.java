package dev.winnow.core.model;

import java.util.List;

/**
 * Asks how likely each continuation is. They are tokenized apart from the prompt, so a blank
 * between the two belongs to the continuation.
 */
public record ScoreRequest(Call call, Prompt prompt, List<String> continuations) {}

package dev.winnow.core.evaluation;

import dev.winnow.core.text.Transcript;

/** A meeting with the summary that a person wrote of it. */
public record Referenced(Transcript transcript, String reference) {}

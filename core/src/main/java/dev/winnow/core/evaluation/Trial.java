package dev.winnow.core.evaluation;

import java.util.UUID;

/** One arm on one input, each by its place. */
public record Trial(UUID evaluation, int input, int arm) {}

package dev.winnow.core.model;

/**
 * A sampled text, without what ended it.
 *
 * @param logProb summed under the untruncated distribution, the ending included
 * @param finished false when it ran into the limit on tokens
 */
public record Completion(String text, double logProb, int tokens, boolean finished) {}

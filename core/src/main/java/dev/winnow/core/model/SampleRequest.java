package dev.winnow.core.model;

import java.util.List;

/**
 * Asks for texts that continue a prompt. Each ends at the model's end token, at the first of {@code
 * stops}, or after {@code maxTokens}.
 */
public record SampleRequest(
    Call call, Prompt prompt, Sampling sampling, int count, int maxTokens, List<String> stops) {}

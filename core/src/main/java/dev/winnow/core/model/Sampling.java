package dev.winnow.core.model;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How a token is drawn: temperature, then top-k, then top-p.
 *
 * @param temperature 0 takes the likeliest token
 * @param topK 0 keeps all tokens
 */
public record Sampling(double temperature, int topK, double topP) {
  public static final Sampling GREEDY = new Sampling(0, 0, 1);

  public Sampling {
    checkArgument(temperature >= 0, "temperature %s is negative", temperature);
    checkArgument(topK >= 0, "top-k %s is negative", topK);
    checkArgument(topP > 0 && topP <= 1, "top-p %s is outside (0, 1]", topP);
  }
}

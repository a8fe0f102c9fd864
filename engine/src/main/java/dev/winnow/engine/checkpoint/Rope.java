package dev.winnow.engine.checkpoint;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/** A checkpoint's rotary position embedding, with its scaling. */
public record Rope(
    String type, double theta, double factor, double low, double high, int originalContext) {
  static final Set<String> TYPES = Set.of("default", "linear", "llama3");

  /** Transformers 5 writes {@code rope_parameters}; earlier versions {@code rope_scaling}. */
  static Rope of(JsonNode config) {
    JsonNode rope =
        config.path(config.hasNonNull("rope_parameters") ? "rope_parameters" : "rope_scaling");
    return new Rope(
        rope.path("rope_type").asText(rope.path("type").asText("default")),
        rope.path("rope_theta").asDouble(config.path("rope_theta").asDouble(10_000)),
        rope.path("factor").asDouble(1),
        rope.path("low_freq_factor").asDouble(),
        rope.path("high_freq_factor").asDouble(),
        rope.path("original_max_position_embeddings").asInt());
  }

  /** Radians a position, for each pair of a head's dimensions. */
  public float[] frequencies(int headSize) {
    float[] frequencies = new float[headSize / 2];
    for (int pair = 0; pair < frequencies.length; pair++) {
      double plain = Math.pow(theta, -2.0 * pair / headSize);
      double kept = unscaledShare(plain);
      frequencies[pair] = (float) (kept * plain + (1 - kept) * plain / factor);
    }
    return frequencies;
  }

  /** Llama 3 slows only the waves that turn a few times in its original context. */
  private double unscaledShare(double frequency) {
    double turns = originalContext * frequency / (2 * Math.PI);
    return switch (type) {
      case "llama3" -> Math.clamp((turns - low) / (high - low), 0, 1);
      case "linear" -> 0;
      default -> 1;
    };
  }
}

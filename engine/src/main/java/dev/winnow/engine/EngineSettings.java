package dev.winnow.engine;

import com.google.common.primitives.Ints;
import dev.winnow.core.BadInputException;
import dev.winnow.engine.tensor.Precision;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * How a worker runs its models.
 *
 * @param cacheBytes the budget of each model's key-value cache; by default it follows the model
 */
public record EngineSettings(Precision precision, int threads, OptionalLong cacheBytes) {
  public static EngineSettings fromEnvironment() {
    return new EngineSettings(
        Hardware.bf16() ? Precision.BF16 : Precision.FP32,
        positive("WINNOW_THREADS").orElse(Runtime.getRuntime().availableProcessors()),
        positive("WINNOW_CACHE_MB").stream().mapToLong(size -> (long) size << 20).findFirst());
  }

  private static OptionalInt positive(String variable) {
    String text = System.getenv(variable);
    if (text == null || text.isBlank()) {
      return OptionalInt.empty();
    }
    Integer value = Ints.tryParse(text.strip());
    if (value == null || value <= 0) {
      throw new BadInputException(
          "%s is '%s'. Set it to a whole number above 0, or unset it.".formatted(variable, text));
    }
    return OptionalInt.of(value);
  }
}

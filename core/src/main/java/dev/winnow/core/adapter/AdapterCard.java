package dev.winnow.core.adapter;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.model.ModelRef;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where an adapter came from. It is saved as {@value #FILE} beside PEFT's files.
 *
 * @param base its revision is empty for an adapter that was trained elsewhere
 * @param dataHash the SHA-256 of the training documents
 * @param settings those of the training run
 * @param scores such as the validation loss
 */
public record AdapterCard(
    String hash,
    ModelRef base,
    @Nullable String dataHash,
    @Nullable JsonNode settings,
    Map<String, Double> scores) {
  public static final String FILE = "winnow.json";

  public AdapterCard {
    scores = Map.copyOf(scores);
  }
}

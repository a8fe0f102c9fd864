package dev.winnow.core.model;

import java.util.List;
import java.util.Set;

/**
 * What is known of a model without loading it.
 *
 * @param contextTokens the most that a prompt and its continuation may hold together
 * @param parameters 0 when a server does not say
 * @param languages ISO 639-1 codes from the model's card; empty when it lists none
 */
public record ModelInfo(
    ModelRef ref,
    int contextTokens,
    long parameters,
    List<String> languages,
    Set<Capability> capabilities) {
  public ModelInfo {
    languages = List.copyOf(languages);
    capabilities = Set.copyOf(capabilities);
  }
}

package dev.winnow.engine.hub;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that make up a model. */
final class ModelFiles {
  static final String CARD = "README.md";
  static final String CONFIG = "config.json";
  private static final String TOKENIZER = "tokenizer.json";
  private static final String INDEX = "model.safetensors.index.json";
  private static final String UNSHARDED = "model.safetensors";

  /** In the order of download: those that {@link #hasMetadata} looks for come last. */
  static final List<String> METADATA =
      List.of(
          CARD,
          INDEX,
          "generation_config.json",
          "chat_template.jinja",
          "special_tokens_map.json",
          "tokenizer_config.json",
          TOKENIZER,
          CONFIG);

  private ModelFiles() {}

  static boolean hasMetadata(Path folder) {
    return hasAll(folder, List.of(CONFIG, TOKENIZER));
  }

  static boolean hasWeights(Path folder) {
    return hasAll(folder, weights(folder));
  }

  /** The names of the safetensors files, whether or not they are there yet. */
  static List<String> weights(Path folder) {
    Path index = folder.resolve(INDEX);
    if (!Files.exists(index) || Files.exists(folder.resolve(UNSHARDED))) {
      return List.of(UNSHARDED);
    }
    try {
      JsonNode shardOfTensor = Json.MAPPER.readTree(index.toFile()).path("weight_map");
      List<String> shards =
          shardOfTensor.valueStream().map(JsonNode::asText).distinct().sorted().toList();
      if (shards.isEmpty()
          || !shards.stream().allMatch(s -> s.matches("[^/\\\\]+\\.safetensors"))) {
        throw new IOException("no shards, or a shard outside the folder");
      }
      return shards;
    } catch (IOException e) {
      throw new BadInputException(
          index + " does not list safetensors files in its own folder. Copy the model again.", e);
    }
  }

  private static boolean hasAll(Path folder, List<String> names) {
    return names.stream().map(folder::resolve).allMatch(Files::isRegularFile);
  }
}

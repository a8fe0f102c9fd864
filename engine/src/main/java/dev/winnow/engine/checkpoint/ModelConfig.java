package dev.winnow.engine.checkpoint;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** The shape of a Llama, Qwen2 or Qwen3 checkpoint, from its {@code config.json}. */
public record ModelConfig(
    int layers,
    int hidden,
    int intermediate,
    int heads,
    int keyValueHeads,
    int headSize,
    int vocabulary,
    int contextTokens,
    double normEpsilon,
    boolean tiedEmbeddings,
    Rope rope) {
  private static final Set<String> ARCHITECTURES =
      Set.of("LlamaForCausalLM", "Qwen2ForCausalLM", "Qwen3ForCausalLM");

  /**
   * Refuses what the transformer would compute wrongly.
   *
   * @param name what the user calls the model
   */
  public static ModelConfig read(Path folder, String name) {
    JsonNode json;
    try {
      json = Json.MAPPER.readTree(folder.resolve("config.json").toFile());
    } catch (IOException e) {
      throw new BadInputException(
          name + " has no readable config.json. Give a Hugging Face checkpoint.", e);
    }
    String architecture =
        json.path("architectures").path(0).asText(json.path("model_type").asText("unnamed"));
    require(ARCHITECTURES.contains(architecture), name, "the architecture " + architecture);
    require(!json.hasNonNull("quantization_config"), name, "quantized weights");
    require(!json.path("use_sliding_window").asBoolean(), name, "sliding-window attention");
    String activation = json.path("hidden_act").asText("silu");
    require(activation.equals("silu"), name, "the activation " + activation);
    Rope rope = Rope.of(json);
    require(Rope.TYPES.contains(rope.type()), name, "the RoPE scaling " + rope.type());

    int hidden = size(json, "hidden_size", name);
    int heads = size(json, "num_attention_heads", name);
    return new ModelConfig(
        size(json, "num_hidden_layers", name),
        hidden,
        size(json, "intermediate_size", name),
        heads,
        json.path("num_key_value_heads").asInt(heads),
        json.path("head_dim").asInt(hidden / heads),
        size(json, "vocab_size", name),
        size(json, "max_position_embeddings", name),
        json.path("rms_norm_eps").asDouble(1e-6),
        json.path("tie_word_embeddings").asBoolean(),
        rope);
  }

  /** The weights in matrices, which is all but a few thousand. */
  public long parameters() {
    long layer = hidden * (2L * (heads + keyValueHeads) * headSize + 3L * intermediate);
    return layers * layer + (tiedEmbeddings ? 1L : 2L) * vocabulary * hidden;
  }

  private static int size(JsonNode json, String key, String name) {
    int size = json.path(key).asInt();
    if (size <= 0) {
      throw new BadInputException("The config.json of %s gives no %s.".formatted(name, key));
    }
    return size;
  }

  private static void require(boolean supported, String name, String feature) {
    if (!supported) {
      throw new BadInputException(
          ("%s has %s, which Winnow does not run. Choose a plain Llama, Qwen2 or Qwen3 checkpoint,"
                  + " or give the URL of a server that runs this one.")
              .formatted(name, feature));
    }
  }
}

package dev.winnow.engine.adapter;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.checkpoint.Safetensors;
import dev.winnow.engine.checkpoint.StoredTensor;
import dev.winnow.engine.transformer.Projection;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads and writes adapters in PEFT's format. */
public final class Peft {
  private static final String PREFIX = "base_model.model.";
  private static final String A = ".lora_A.weight";
  private static final String B = ".lora_B.weight";

  /** Settings that change what the same tensors compute. */
  private static final List<String> VARIANTS =
      List.of(
          "use_dora",
          "use_qalora",
          "rank_pattern",
          "alpha_pattern",
          "layer_replication",
          "alora_invocation_tokens");

  private Peft() {}

  /** The id of the model that the adapter says it was trained on, or an empty string. */
  public static String baseModel(AdapterFiles files, String name) {
    return config(files, name).path("base_model_name_or_path").asText("");
  }

  /**
   * Refuses an adapter that does not fit the model.
   *
   * @param name what the user calls the adapter
   */
  public static Lora read(AdapterFiles files, ModelConfig model, String name) {
    JsonNode config = config(files, name);
    int rank = config.path("r").asInt();
    if (!config.path("peft_type").asText().equals("LORA") || rank <= 0) {
      throw unsupported(name, "is not a LoRA adapter");
    }
    for (String variant : VARIANTS) {
      if (config.path(variant).asBoolean() || !config.path(variant).isEmpty()) {
        throw unsupported(name, "uses " + variant);
      }
    }

    Map<String, StoredTensor> tensors =
        Safetensors.read(MemorySegment.ofArray(files.weights()), "The adapter " + name);
    SequencedMap<String, Lora.Update> updates = new TreeMap<>();
    for (Projection.Part part : Lora.parts(model)) {
      StoredTensor a = tensors.remove(PREFIX + part.name() + A);
      StoredTensor b = tensors.remove(PREFIX + part.name() + B);
      if (a != null || b != null) {
        updates.put(
            part.name(),
            new Lora.Update(
                values(a, rank, part.inputs(), name), values(b, part.outputs(), rank, name)));
      }
    }
    if (!tensors.isEmpty() || updates.isEmpty()) {
      String first = tensors.keySet().stream().findFirst().orElse("no tensor");
      throw unsupported(name, "holds " + first + ", which fits no projection of this model");
    }
    double divisor = config.path("use_rslora").asBoolean() ? Math.sqrt(rank) : rank;
    return new Lora(rank, config.path("lora_alpha").asDouble(8) / divisor, updates);
  }

  public static AdapterFiles write(Lora lora, ModelRef base, StoredTensor.Type type) {
    Map<String, StoredTensor> tensors = new TreeMap<>();
    long rank = lora.rank();
    lora.updates()
        .forEach(
            (name, update) -> {
              List<Long> a = List.of(rank, update.a().length / rank);
              List<Long> b = List.of(update.b().length / rank, rank);
              tensors.put(PREFIX + name + A, StoredTensor.of(type, a, update.a()));
              tensors.put(PREFIX + name + B, StoredTensor.of(type, b, update.b()));
            });
    List<String> targets =
        lora.updates().keySet().stream()
            .map(name -> name.substring(name.lastIndexOf('.') + 1))
            .distinct()
            .toList();
    Map<String, Object> config =
        Map.of(
            "peft_type",
            "LORA",
            "task_type",
            "CAUSAL_LM",
            "base_model_name_or_path",
            base.id(),
            "r",
            rank,
            "lora_alpha",
            lora.scale() * lora.rank(),
            "target_modules",
            targets);
    return new AdapterFiles(Json.write(config), Safetensors.toBytes(tensors));
  }

  private static JsonNode config(AdapterFiles files, String name) {
    try {
      return Json.MAPPER.readTree(files.config());
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          "The %s of %s is not JSON. Get the adapter again.".formatted(AdapterFiles.CONFIG, name),
          e);
    }
  }

  private static float[] values(
      @Nullable StoredTensor tensor, long rows, long columns, String name) {
    if (tensor == null || !tensor.shape().equals(List.of(rows, columns))) {
      throw new BadInputException(
          "The adapter %s was trained for a base model of another size. Give that one with --model."
              .formatted(name));
    }
    float[] values = tensor.floats();
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw new BadInputException(
            "The adapter %s holds weights that are not numbers. Train it again.".formatted(name));
      }
    }
    return values;
  }

  private static BadInputException unsupported(String name, String reason) {
    return new BadInputException(
        "The adapter %s %s. Winnow runs plain LoRA on attention and MLP projections."
            .formatted(name, reason));
  }
}

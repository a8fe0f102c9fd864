package dev.winnow.engine.adapter;

import static java.util.Objects.requireNonNull;

import dev.winnow.core.BadInputException;
import dev.winnow.engine.checkpoint.Safetensors;
import dev.winnow.engine.checkpoint.StoredTensor;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a checkpoint with an adapter added into its weights. It holds one matrix at a time. */
public final class Merger {
  private static final String WEIGHT = ".weight";

  /** What servers and converters read besides the weights. */
  private static final List<String> COMPANIONS =
      List.of(
          "config.json",
          "generation_config.json",
          "chat_template.jinja",
          "special_tokens_map.json",
          "added_tokens.json",
          "tokenizer.json",
          "tokenizer_config.json",
          "tokenizer.model",
          "vocab.json",
          "merges.txt");

  private Merger() {}

  /** Fills the empty folder {@code target}. Each tensor keeps the type that it has in the base. */
  public static void write(Path base, Lora lora, Path target) throws IOException {
    for (String name : COMPANIONS) {
      if (Files.exists(base.resolve(name))) {
        Files.write(target.resolve(name), Files.readAllBytes(base.resolve(name)));
      }
    }
    try (Arena arena = Arena.ofConfined();
        OutputStream out =
            new BufferedOutputStream(Files.newOutputStream(target.resolve("model.safetensors")))) {
      Map<String, StoredTensor> tensors = Safetensors.mapCheckpoint(base, arena);
      Map<String, Lora.Update> updates = new HashMap<>();
      lora.updates().forEach((name, update) -> updates.put(name + WEIGHT, update));
      if (!tensors.keySet().containsAll(updates.keySet())) {
        throw new BadInputException(
            base + " lacks a matrix that the adapter changes. Give its base with --model.");
      }
      Safetensors.write(
          tensors, name -> merged(requireNonNull(tensors.get(name)), updates.get(name), lora), out);
    }
  }

  private static StoredTensor merged(StoredTensor matrix, Lora.@Nullable Update update, Lora lora) {
    if (update == null) {
      return matrix;
    }
    float[] values = matrix.floats();
    float[] a = update.a();
    int rank = lora.rank();
    int inputs = a.length / rank;
    IntStream.range(0, values.length / inputs)
        .parallel()
        .forEach(
            row -> {
              for (int k = 0; k < rank; k++) {
                float factor = (float) lora.scale() * update.b()[row * rank + k];
                for (int column = 0; column < inputs; column++) {
                  values[row * inputs + column] += factor * a[k * inputs + column];
                }
              }
            });
    return StoredTensor.of(matrix.type(), matrix.shape(), values);
  }
}

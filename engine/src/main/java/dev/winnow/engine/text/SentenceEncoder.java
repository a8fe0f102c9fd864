package dev.winnow.engine.text;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.Json;
import dev.winnow.engine.checkpoint.Safetensors;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.hub.DownloadProgress;
import dev.winnow.engine.hub.Hub;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.engine.tensor.Scope;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * all-MiniLM-L6-v2: a small BERT whose mean state, at length 1, stands for a text's meaning. Like
 * {@code sentence-transformers}, it reads a text's first 256 tokens. Thread-safe.
 */
public final class SentenceEncoder implements AutoCloseable {
  public static final String MODEL = "sentence-transformers/all-MiniLM-L6-v2";

  private static final int MOST_TOKENS = 256;
  private static final int PASS_TOKENS = 384;

  private final Scope scope = Scope.inference();
  private final Map<String, NDArray> weights = new HashMap<>();
  private final Tokenizer tokenizer;
  private final NDArray like = scope.like(Precision.FP32);
  private final int layers;
  private final int heads;
  private final int hidden;

  /** Downloads the model on first use. */
  public SentenceEncoder(Hub hub) {
    Path folder = hub.weights(hub.resolve(MODEL), DownloadProgress.NONE);
    tokenizer = Tokenizer.read(folder);
    try (Arena arena = Arena.ofConfined()) {
      JsonNode config = Json.MAPPER.readTree(folder.resolve("config.json").toFile());
      layers = config.path("num_hidden_layers").asInt();
      heads = config.path("num_attention_heads").asInt();
      hidden = config.path("hidden_size").asInt();
      Safetensors.mapCheckpoint(folder, arena)
          .forEach((name, tensor) -> weights.put(name, scope.load(List.of(tensor), like)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The cosine of two embeddings. */
  public static double similarity(float[] one, float[] other) {
    float sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum;
  }

  public List<float[]> embed(List<String> texts) {
    List<float[]> embeddings = new ArrayList<>();
    List<int[]> batch = new ArrayList<>();
    int tokens = 0;
    for (String text : texts) {
      batch.add(encode(text));
      tokens += batch.getLast().length;
      if (tokens >= PASS_TOKENS || embeddings.size() + batch.size() == texts.size()) {
        embeddings.addAll(pass(batch, tokens));
        batch.clear();
        tokens = 0;
      }
    }
    return embeddings;
  }

  @Override
  public void close() {
    scope.close();
  }

  private int[] encode(String text) {
    int[] all = tokenizer.encodeWhole(text);
    int[] kept = Arrays.copyOf(all, Math.min(all.length, MOST_TOKENS));
    kept[kept.length - 1] = all[all.length - 1];
    return kept;
  }

  /** The texts lie end to end, and the mask keeps each to itself. */
  private List<float[]> pass(List<int[]> texts, int rows) {
    byte[] visible = new byte[rows * rows];
    int first = 0;
    for (int[] text : texts) {
      for (int row = first; row < first + text.length; row++) {
        Arrays.fill(visible, row * rows + first, row * rows + first + text.length, (byte) 1);
      }
      first += text.length;
    }
    try (Scope pass = scope.inner()) {
      NDArray mask = pass.call("mask", pass.booleans(visible, rows, rows), pass.sizes(1), like);
      NDArray x = embeddings(pass, texts, rows);
      for (int layer = 0; layer < layers; layer++) {
        x = layer(pass, "encoder.layer." + layer + ".", x, mask);
      }
      FloatBuffer states = pass.read(x);
      return texts.stream().map(text -> pool(states, text.length)).toList();
    }
  }

  private NDArray embeddings(Scope pass, List<int[]> texts, int rows) {
    int[] tokens = texts.stream().flatMapToInt(Arrays::stream).toArray();
    int[] positions = texts.stream().flatMapToInt(t -> IntStream.range(0, t.length)).toArray();
    NDArray sum =
        pass.call("add", lookUp(pass, "word", tokens), lookUp(pass, "position", positions));
    return addAndNorm(pass, "embeddings.", sum, lookUp(pass, "token_type", new int[rows]));
  }

  private NDArray layer(Scope pass, String name, NDArray x, NDArray mask) {
    NDList qkv = new NDList();
    for (String part : List.of("query", "key", "value")) {
      NDArray projected = linear(pass, name + "attention.self." + part, x);
      qkv.add(pass.call("split_heads", projected, pass.sizes(heads)));
    }
    NDArray attended = pass.call("attend", qkv.get(0), qkv.get(1), qkv.get(2), mask);
    NDArray output = linear(pass, name + "attention.output.dense", attended);
    NDArray middle = addAndNorm(pass, name + "attention.output.", x, output);
    NDArray inner = pass.call("gelu", linear(pass, name + "intermediate.dense", middle));
    return addAndNorm(pass, name + "output.", middle, linear(pass, name + "output.dense", inner));
  }

  private NDArray lookUp(Scope pass, String table, int[] indexes) {
    NDArray rows = weight("embeddings." + table + "_embeddings.weight");
    return pass.call("rows", rows, pass.indexes(indexes));
  }

  private NDArray linear(Scope pass, String name, NDArray x) {
    return pass.call(
        "add", pass.call("linear", x, weight(name + ".weight")), weight(name + ".bias"));
  }

  private NDArray addAndNorm(Scope pass, String name, NDArray x, NDArray y) {
    return pass.call(
        "layer_norm",
        pass.call("add", x, y),
        weight(name + "LayerNorm.weight"),
        weight(name + "LayerNorm.bias"));
  }

  private NDArray weight(String name) {
    return Objects.requireNonNull(weights.get(name), name);
  }

  private float[] pool(FloatBuffer states, int rows) {
    float[] sum = new float[hidden];
    for (int i = 0; i < rows * hidden; i++) {
      sum[i % hidden] += states.get();
    }
    float length = (float) Math.sqrt(similarity(sum, sum));
    for (int i = 0; i < hidden; i++) {
      sum[i] /= length;
    }
    return sum;
  }
}

package dev.winnow.engine.checkpoint;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Enums;
import com.google.common.primitives.Longs;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;

/** The safetensors format: a header's length, the JSON header, then the tensors' bytes. */
public final class Safetensors {
  private static final int WRITE_CHUNK = 1 << 20;

  private Safetensors() {}

  /** Maps a checkpoint's weights, in one file or in shards, for as long as the arena is open. */
  public static Map<String, StoredTensor> mapCheckpoint(Path folder, Arena arena) {
    Map<String, StoredTensor> tensors = new TreeMap<>();
    for (Path shard : shards(folder)) {
      tensors.putAll(map(shard, arena));
    }
    return tensors;
  }

  /** The files that hold a checkpoint's weights. */
  public static List<Path> shards(Path folder) {
    Path index = folder.resolve("model.safetensors.index.json");
    if (!Files.exists(index)) {
      return List.of(folder.resolve("model.safetensors"));
    }
    try {
      JsonNode files = Json.MAPPER.readTree(index.toFile()).path("weight_map");
      return files.valueStream().map(JsonNode::asText).distinct().map(folder::resolve).toList();
    } catch (IOException e) {
      throw damaged(index.toString(), e);
    }
  }

  public static Map<String, StoredTensor> map(Path file, Arena arena) {
    try (FileChannel channel = FileChannel.open(file)) {
      return read(
          channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena), file.toString());
    } catch (IOException e) {
      throw damaged(file.toString(), e);
    }
  }

  /** The tensors are views of the bytes. */
  public static Map<String, StoredTensor> read(MemorySegment bytes, String source) {
    try {
      MemorySegment header = bytes.asSlice(Long.BYTES, bytes.get(JAVA_LONG_UNALIGNED, 0));
      MemorySegment data = bytes.asSlice(Long.BYTES + header.byteSize());
      Map<String, StoredTensor> tensors = new TreeMap<>();
      for (Map.Entry<String, JsonNode> entry :
          Json.MAPPER.readTree(header.toArray(JAVA_BYTE)).properties()) {
        // Some encoders save a table of positions beside their weights.
        if (!entry.getKey().equals("__metadata__") && !entry.getKey().endsWith(".position_ids")) {
          tensors.put(entry.getKey(), tensor(entry.getValue(), data, source));
        }
      }
      return tensors;
    } catch (IOException | IndexOutOfBoundsException e) {
      throw damaged(source, e);
    }
  }

  public static byte[] toBytes(Map<String, StoredTensor> tensors) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      write(tensors, name -> Objects.requireNonNull(tensors.get(name)), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /**
   * Writes a tensor at a time, so that a model need not fit in memory.
   *
   * @param layout gives the names, types and shapes
   * @param content gives each tensor when its turn comes
   */
  public static void write(
      Map<String, StoredTensor> layout, Function<String, StoredTensor> content, OutputStream out)
      throws IOException {
    Map<String, Object> header = new LinkedHashMap<>();
    header.put("__metadata__", Map.of("format", "pt"));
    long offset = 0;
    for (var entry : layout.entrySet()) {
      StoredTensor tensor = entry.getValue();
      long end = offset + tensor.bytes().byteSize();
      header.put(
          entry.getKey(),
          Map.of(
              "dtype",
              tensor.type(),
              "shape",
              tensor.shape(),
              "data_offsets",
              List.of(offset, end)));
      offset = end;
    }
    byte[] json = Json.write(header).getBytes(UTF_8);
    int padding = Math.floorMod(-json.length, Long.BYTES);
    out.write(Longs.toByteArray(Long.reverseBytes((long) json.length + padding)));
    out.write(json);
    out.write(" ".repeat(padding).getBytes(UTF_8));
    for (String name : layout.keySet()) {
      MemorySegment bytes = content.apply(name).bytes();
      for (long at = 0; at < bytes.byteSize(); at += WRITE_CHUNK) {
        long length = Math.min(WRITE_CHUNK, bytes.byteSize() - at);
        out.write(bytes.asSlice(at, length).toArray(JAVA_BYTE));
      }
    }
  }

  private static StoredTensor tensor(JsonNode entry, MemorySegment data, String source) {
    String typeName = entry.path("dtype").asText();
    StoredTensor.Type type = Enums.getIfPresent(StoredTensor.Type.class, typeName).orNull();
    if (type == null) {
      throw new BadInputException(
          "%s holds %s weights. Use a checkpoint in BF16, F16 or F32.".formatted(source, typeName));
    }
    List<Long> shape = entry.path("shape").valueStream().map(JsonNode::asLong).toList();
    long size = shape.stream().reduce((long) type.bytes(), (a, b) -> a * b);
    return new StoredTensor(
        type, shape, data.asSlice(entry.path("data_offsets").path(0).asLong(), size));
  }

  private static BadInputException damaged(String source, Exception cause) {
    return new BadInputException(source + " is missing or damaged. Get it again.", cause);
  }
}

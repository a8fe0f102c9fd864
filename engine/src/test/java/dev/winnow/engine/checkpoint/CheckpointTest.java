package dev.winnow.engine.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.Reference;
import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.adapter.Peft;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.engine.tensor.Scope;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckpointTest {
  private static final Path LLAMA = Reference.FOLDER.resolve("llama");
  private static final ModelConfig CONFIG = ModelConfig.read(LLAMA, "llama");

  @ParameterizedTest
  @CsvSource({
    "LlamaForCausalLM, GemmaForCausalLM",
    "LlamaForCausalLM, LlamaForSequenceClassification",
    "silu, gelu",
    "default, yarn"
  })
  void refusesByNameWhatItWouldComputeWrongly(String usual, String other, @TempDir Path folder)
      throws IOException {
    String config = Files.readString(LLAMA.resolve("config.json"));
    Files.writeString(folder.resolve("config.json"), config.replace(usual, other));
    assertThatThrownBy(() -> ModelConfig.read(folder, "some/model"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("some/model", other);
  }

  @Test
  void refusesWeightsThatAreCutShort() throws IOException {
    byte[] whole = Files.readAllBytes(LLAMA.resolve("model.safetensors"));
    for (int length : List.of(0, 5, 100, whole.length - 1)) {
      assertThatThrownBy(
              () -> Safetensors.read(MemorySegment.ofArray(Arrays.copyOf(whole, length)), "w"))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("damaged");
    }
  }

  @Test
  void loadsATensorOfMoreThanTwoGigabytes(@TempDir Path folder) throws IOException {
    long rows = 530;
    long columns = 1 << 20;
    var options =
        Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try (Arena arena = Arena.ofConfined();
        FileChannel sparse = FileChannel.open(folder.resolve("sparse"), options);
        Scope scope = Scope.inference()) {
      MemorySegment bytes =
          sparse.map(FileChannel.MapMode.READ_WRITE, 0, 4 * rows * columns, arena);
      bytes.setAtIndex(ValueLayout.JAVA_FLOAT, rows * columns - 1, 2.5f);
      var stored = new StoredTensor(StoredTensor.Type.F32, List.of(rows, columns), bytes);
      var tensor = scope.load(List.of(stored), scope.like(Precision.BF16));
      assertThat(scope.toArray(scope.call("embed", tensor, scope.indexes(529)))).endsWith(0, 2.5f);
    }
  }

  @Test
  void anAdapterIsWrittenAsItWasRead() {
    Lora read = Peft.read(Reference.adapter(), CONFIG, "peft");
    AdapterFiles written = Peft.write(read, new ModelRef("some/base", ""), StoredTensor.Type.F32);
    assertThat(Peft.read(written, CONFIG, "ours")).usingRecursiveComparison().isEqualTo(read);
    assertThat(Peft.baseModel(written, "ours")).isEqualTo("some/base");
  }

  @Test
  void refusesAnAdapterForAnotherBaseOrOfAnotherKind() {
    AdapterFiles files = Reference.adapter();
    ModelConfig other = ModelConfig.read(Reference.FOLDER.resolve("qwen3"), "qwen3");
    assertThatThrownBy(() -> Peft.read(files, other, "mine")).hasMessageContaining("another size");
    String dora = files.config().replace("\"use_dora\": false", "\"use_dora\": true");
    assertThatThrownBy(() -> Peft.read(new AdapterFiles(dora, files.weights()), CONFIG, "mine"))
        .hasMessageContaining("use_dora");
  }
}

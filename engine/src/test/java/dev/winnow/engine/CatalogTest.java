package dev.winnow.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.engine.hub.DownloadProgress;
import dev.winnow.engine.hub.MockHub;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
  @Test
  void pinsARealModel() {
    Catalog catalog = Catalog.fromEnvironment();
    ModelInfo info = catalog.pin("HuggingFaceTB/SmolLM2-135M-Instruct", DownloadProgress.NONE);

    assertThat(info.contextTokens()).isEqualTo(8192);
    assertThat(info.parameters()).isCloseTo(134_515_008L, withinPercentage(0.1));
    assertThat(info.languages()).containsExactly("en");
    assertThat(catalog.describe(info.ref())).isEqualTo(info);
    assertThat(catalog.folder(info.ref()).resolve("model.safetensors")).isRegularFile();
  }

  @ParameterizedTest
  @CsvSource({"GPT2LMHeadModel, 2, GPT2LMHeadModel", "LlamaForCausalLM, 900000, GB of memory"})
  void refusesBeforeDownloadingWeights(
      String architecture, int layers, String reason, @TempDir Path home) {
    try (MockHub mock = new MockHub()) {
      mock.files.put(
          "config.json",
          """
          {"architectures": ["%s"], "num_hidden_layers": %d, "hidden_size": 4096,
           "intermediate_size": 8192, "num_attention_heads": 32, "vocab_size": 100,
           "max_position_embeddings": 512}
          """
              .formatted(architecture, layers));

      assertThatThrownBy(
              () -> new Catalog(mock.client(home)).pin(MockHub.ID, DownloadProgress.NONE))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll(MockHub.ID, reason);
      assertThat(mock.server.seen(".safetensors")).isEmpty();
    }
  }
}

package dev.winnow.engine.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.winnow.engine.Hardware;
import dev.winnow.engine.Reference;
import dev.winnow.engine.adapter.Fusion;
import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.adapter.Peft;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Transformer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MergedModelsTest {
  private static final Path FOLDER = Reference.FOLDER.resolve("llama");
  private static final ModelConfig CONFIG = ModelConfig.read(FOLDER, "llama");
  private static final long REST = MergedModels.REST.toNanos();

  @Test
  void onlyACopyThatHasRestedGivesUpItsPlace() {
    try (var base = load(Precision.FP32);
        var models = new MergedModels(base, 2 * 4 * base.layerWeights())) {
      AdapterTensors first = adapter(base, 1);
      AdapterTensors second = adapter(base, 1);
      AdapterTensors third = adapter(base, 1);
      var before = models.of(List.of(first, second, third), 0);
      assertThat(before).containsOnlyKeys(first, second);
      assertThat(models.of(List.of(third, first), REST - 1)).containsOnlyKeys(first);

      assertThat(models.of(List.of(third, second, first), REST))
          .containsOnlyKeys(first, third)
          .containsEntry(first, before.get(first));
    }
  }

  @Test
  void anAdapterThatRoundingWouldWeakenStaysApart() {
    assumeTrue(Hardware.bf16());
    try (var base = load(Precision.BF16);
        var models = new MergedModels(base, Long.MAX_VALUE)) {
      AdapterTensors usual = adapter(base, 1);
      assertThat(models.of(List.of(usual, adapter(base, 0.001)), 0)).containsOnlyKeys(usual);
    }
  }

  private static Transformer load(Precision precision) {
    return new Transformer(FOLDER, CONFIG, precision, Transformer.Use.INFERENCE);
  }

  private static AdapterTensors adapter(Transformer base, double strength) {
    Lora lora = Peft.read(Reference.adapter(), CONFIG, "peft");
    return Fusion.forInference(
        new Lora(lora.rank(), strength * lora.scale(), lora.updates()), base);
  }
}

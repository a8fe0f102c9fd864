package dev.winnow.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.primitives.Floats;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.Sample;
import dev.winnow.engine.EngineSettings;
import dev.winnow.engine.Reference;
import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.adapter.Peft;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Precision;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
  private static final Path FOLDER = Reference.FOLDER.resolve("llama");
  private static final ModelConfig CONFIG = ModelConfig.read(FOLDER, "llama");
  private static final Prompt TEXT = Prompt.of("Bees carry pollen.\n");
  private static final List<Sample> SAMPLES =
      List.of(
          new Sample(TEXT.plus("GOOD {"), " bees }", " carry }"),
          new Sample(TEXT.plus("GOOD {"), " pollen }", null),
          new Sample(TEXT.plus("GOOD { bees }\nGOOD {"), " pollen }", " bees }"),
          new Sample(TEXT.plus("GOOD { bees }\nBAD { be }\nGOOD {"), " pollen }", " poll }"));

  private final Lora lora = Peft.read(Reference.adapter(), CONFIG, "peft");

  @ParameterizedTest
  @EnumSource
  void oneTreeGivesTheGradientOfItsSamplesTakenOneByOne(Objective objective) {
    try (Trainer trainer = trainer(1L << 30)) {
      assertSame(
          trainer.gradient(lora, List.of(SAMPLES), objective),
          trainer.gradient(lora, SAMPLES.stream().map(List::of).toList(), objective));
    }
  }

  @Test
  void checkpointingChangesNoGradient() {
    try (Trainer whole = trainer(1L << 30);
        Trainer checkpointed = trainer(0)) {
      assertSame(
          checkpointed.gradient(lora, List.of(SAMPLES), Objective.ORPO),
          whole.gradient(lora, List.of(SAMPLES), Objective.ORPO));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theGradientIsTheSlopeOfTheLoss(Objective objective) {
    try (Trainer trainer = trainer(1L << 30)) {
      List<float[]> gradient =
          trainer.gradient(lora, List.of(SAMPLES), objective).values().matrices();
      for (int m = 0; m < gradient.size(); m++) {
        int steepest = Floats.indexOf(gradient.get(m), Floats.max(gradient.get(m)));
        float[] weights = lora.matrices().get(m);
        weights[steepest] += 0.01f;
        double above = trainer.gradient(lora, List.of(SAMPLES), objective).loss();
        weights[steepest] -= 0.02f;
        double below = trainer.gradient(lora, List.of(SAMPLES), objective).loss();
        weights[steepest] += 0.01f;
        assertThat((above - below) / 0.02)
            .isCloseTo(gradient.get(m)[steepest], withinPercentage(2));
      }
    }
  }

  @Test
  void stepsLowerTheLossAndResumeExactlyFromACheckpoint() {
    Lora straight = Lora.initial(CONFIG, _ -> true, 4, 2, 1);
    Lora resumed = straight.zeros();
    try (Trainer trainer = trainer(1L << 30)) {
      double before = trainer.loss(straight, List.of(SAMPLES));
      AdamW first = new AdamW(straight);
      descend(trainer, straight, first, 1);
      AdamW second = new AdamW(resumed);
      second.restore(first.checkpoint());
      descend(trainer, straight, first, 11);
      descend(trainer, resumed, second, 11);

      assertThat(flat(resumed)).isEqualTo(flat(straight));
      assertThat(trainer.loss(straight, List.of(SAMPLES))).isLessThan(before / 2);
    }
  }

  private static void descend(Trainer trainer, Lora lora, AdamW optimizer, int from) {
    for (int step = from; step < from + 10; step++) {
      Lora gradient = trainer.gradient(lora, List.of(SAMPLES), Objective.SFT).values();
      assertThat(optimizer.step(step, 0.02, gradient)).isFinite();
    }
  }

  private static void assertSame(Trainer.Gradient actual, Trainer.Gradient expected) {
    assertThat(actual.loss()).isCloseTo(expected.loss(), within(1e-4));
    assertThat(Floats.max(flat(expected.values()))).isGreaterThan(0.1f);
    assertThat(flat(actual.values())).containsExactly(flat(expected.values()), within(1e-4f));
  }

  private static float[] flat(Lora lora) {
    return Floats.concat(lora.matrices().toArray(float[][]::new));
  }

  private static Trainer trainer(long freeBytes) {
    return new Trainer(
        FOLDER, CONFIG, new EngineSettings(Precision.FP32, 2, OptionalLong.empty()), freeBytes);
  }
}

package dev.winnow.engine.adapter;

import static dev.winnow.engine.Reference.EXPECTED;

import dev.winnow.engine.LocalModel;
import dev.winnow.engine.Reference;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Precision;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergerTest {
  @Test
  void theMergedModelScoresAsPeftDoesWithTheAdapter(@TempDir Path merged) throws IOException {
    Path base = Reference.FOLDER.resolve("llama");
    Merger.write(
        base, Peft.read(Reference.adapter(), ModelConfig.read(base, "llama"), "peft"), merged);

    try (LocalModel model = Reference.load(merged.toString(), Precision.FP32)) {
      Reference.assertAgree(
          model.score(EXPECTED.request(Reference.BASE)),
          EXPECTED.scores("adapter"),
          Precision.FP32);
    }
  }
}

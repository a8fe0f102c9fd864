package dev.winnow.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.tensor.Precision;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** The checkpoints and log-probs that {@code reference.py} had {@code transformers} write. */
public record Reference(
    String prompt, List<String> continuations, Map<String, List<List<Double>>> logProbs) {
  public static final String REAL = "HuggingFaceTB/SmolLM2-135M-Instruct";
  public static final Path FOLDER = Path.of("src/test/resources/reference").toAbsolutePath();
  public static final Call BASE = new Call(null, 1, Call.Priority.BATCH);
  public static final Reference EXPECTED =
      Json.read(text(FOLDER.resolve("expected.json")), Reference.class);

  public static LocalModel load(String name, Precision precision) {
    return load(name, precision, 256L << 20, adapter());
  }

  public static LocalModel load(
      String name, Precision precision, long cacheBytes, AdapterFiles adapter) {
    Catalog catalog = Catalog.fromEnvironment();
    ModelInfo info =
        catalog.pin(name.equals(REAL) ? name : FOLDER.resolve(name).toString(), (_, _, _) -> {});
    EngineSettings settings = new EngineSettings(precision, 2, OptionalLong.of(cacheBytes));
    return new LocalModel(info, catalog.folder(info.ref()), settings, _ -> adapter);
  }

  /** PEFT's adapter for the tiny {@code llama}. */
  public static AdapterFiles adapter() {
    try {
      return new AdapterFiles(
          text(FOLDER.resolve("adapter").resolve(AdapterFiles.CONFIG)),
          Files.readAllBytes(FOLDER.resolve("adapter").resolve(AdapterFiles.WEIGHTS)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public ScoreRequest request(Call call) {
    return new ScoreRequest(call, Prompt.of(prompt), continuations);
  }

  public List<Score> scores(String name) {
    return logProbs.get(name).stream().map(Score::new).toList();
  }

  /** In fp32 each token agrees within 0.001; in bf16 they agree within 0.05 on average. */
  public static void assertAgree(List<Score> actual, List<Score> expected, Precision precision) {
    List<Double> left = actual.stream().flatMap(s -> s.tokenLogProbs().stream()).toList();
    List<Double> right = expected.stream().flatMap(s -> s.tokenLogProbs().stream()).toList();
    assertThat(left).isNotEmpty().hasSameSizeAs(right);
    var errors =
        IntStream.range(0, left.size())
            .mapToDouble(i -> Math.abs(left.get(i) - right.get(i)))
            .summaryStatistics();
    if (precision == Precision.FP32) {
      assertThat(errors.getMax()).isLessThan(0.001);
    } else {
      assertThat(errors.getAverage()).isLessThan(0.05);
    }
  }

  private static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.winnow.app.doctor;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.app.Settings;
import dev.winnow.app.stack.Build;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.Engine;
import dev.winnow.engine.EngineSettings;
import dev.winnow.engine.Hardware;
import dev.winnow.engine.remote.RemoteModel;
import dev.winnow.engine.tensor.Operators;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Compares the log-probabilities of a worker's device and precision with the CPU's in fp32. Each
 * side has a process of its own, as libtorch chooses its device once.
 */
record DeviceCheck(Settings settings, String model) {
  private static final double MEAN_ERROR_IN_BF16 = 0.1;
  private static final double MEAN_ERROR_IN_FP32 = 0.005;
  private static final ScoreRequest REQUEST =
      new ScoreRequest(
          new Call(null, 0, Call.Priority.BATCH),
          Prompt.of("The team met on Monday to plan the release of the new remote control. They"),
          List.of(
              " agreed to ship it in March, after one more round of tests.",
              " agreed that the case should be yellow and made of rubber.",
              " could not decide on a price, so they will meet again."));

  /** What one side computed. */
  record Probe(boolean gpu, boolean bf16, List<Double> logProbs) {}

  /** Loads the model in this process. */
  Probe probe() {
    Catalog catalog = Catalog.fromEnvironment();
    ModelRef pinned = catalog.pin(model).ref();
    try (var engine =
        new Engine(
            catalog,
            EngineSettings.fromEnvironment(),
            _ -> {
              throw new IllegalStateException("The check uses no adapter");
            })) {
      List<Double> logProbs =
          engine.get(pinned).score(REQUEST).stream()
              .flatMap(score -> score.tokenLogProbs().stream())
              .toList();
      return new Probe(Operators.onGpu(), Hardware.bf16(), logProbs);
    }
  }

  String run() {
    if (RemoteModel.serves(model)) {
      throw new BadInputException("A server's model does not run here. Give an id or a folder.");
    }
    Probe device = probeApart(Map.of());
    checkState(
        device.gpu() || Hardware.gpuMemoryBytes().isEmpty(),
        "There is a GPU, but libtorch runs on the CPU. docs/deployment.md says what CUDA needs.");
    return compare(
        device, probeApart(Map.of("CUDA_VISIBLE_DEVICES", "-1", "WINNOW_PRECISION", "fp32")));
  }

  static String compare(Probe device, Probe reference) {
    int tokens = reference.logProbs().size();
    double error =
        IntStream.range(0, tokens)
            .mapToDouble(i -> Math.abs(device.logProbs().get(i) - reference.logProbs().get(i)))
            .average()
            .orElseThrow();
    double limit = device.bf16() ? MEAN_ERROR_IN_BF16 : MEAN_ERROR_IN_FP32;
    String found =
        "%s in %s: %d log-probs differ from the CPU's in fp32 by %.4f on average (limit %s)"
            .formatted(
                device.gpu() ? "GPU" : "CPU",
                device.bf16() ? "bf16" : "fp32",
                tokens,
                error,
                limit);
    checkState(error <= limit, "%s. Try WINNOW_PRECISION=fp32.", found);
    return found;
  }

  private Probe probeApart(Map<String, String> variables) {
    List<String> command =
        Build.command(
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
            List.of("doctor", "--probe", "--model=" + model));
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(settings.environment());
    builder.environment().putAll(variables);
    try {
      Process process = builder.start();
      List<String> lines = process.inputReader(UTF_8).readAllLines();
      int exitCode = process.onExit().join().exitValue();
      checkState(exitCode == 0, "The model did not run. %s", String.join(" ", lines));
      return Json.read(lines.getLast(), Probe.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.winnow.app.bench;

import com.google.common.math.Quantiles;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.EngineSettings;
import dev.winnow.engine.EngineSpeed;
import dev.winnow.engine.Hardware;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow bench}. It alone loads a model outside a worker, to time the engine bare. */
@Command(
    name = "bench",
    description = "Times the engine, in turn with llama.cpp if it is given.",
    sortOptions = false)
public final class BenchCommand implements Runnable {
  private static final int WARM_UP_RUNS = 2;

  private final Cli cli;

  @Option(names = "--model", paramLabel = "M", description = "A Hugging Face id or a folder.")
  private @Nullable String model;

  @Option(
      names = "--prompt",
      paramLabel = "N",
      description = "Tokens to prefill. Default: ${DEFAULT-VALUE}.")
  private int prompt = 512;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "Rows decoded at once. Default: ${DEFAULT-VALUE}.")
  private int rows = 10;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Tokens in a row. Default: ${DEFAULT-VALUE}.")
  private int steps = 32;

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Of each side. Default: ${DEFAULT-VALUE}.")
  private int runs = 5;

  @Option(
      names = "--llama-cpp",
      paramLabel = "PROGRAM",
      description = "The path of llama-batched-bench.")
  private Path program = Path.of("llama-batched-bench");

  @Option(
      names = "--gguf",
      paramLabel = "FILE",
      description = "The same weights for llama.cpp. Repeatable.")
  private List<Path> peers = List.of();

  BenchCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    if (prompt < 1 || rows < 1 || steps < 1 || runs < 1) {
      throw new BadInputException("--prompt, --rows, --steps and --runs must each be 1 or more.");
    }
    ModelService models = new ModelService(cli);
    var pinned = models.pin(model == null ? models.defaultSessionModel() : model);
    if (!pinned.capabilities().contains(Capability.ADAPTERS)) {
      throw new BadInputException("bench times Winnow's own engine. Give a model's id or folder.");
    }
    EngineSettings settings = EngineSettings.fromEnvironment();
    try (var engine = new EngineSpeed(Catalog.fromEnvironment().folder(pinned.ref()), settings)) {
      Map<String, Supplier<EngineSpeed.Rates>> sides = new LinkedHashMap<>();
      sides.put("Winnow " + settings.precision(), () -> engine.measure(prompt, rows, steps));
      for (Path gguf : peers) {
        var peer = new LlamaCpp(program, gguf, settings.threads());
        sides.put("llama.cpp " + gguf.getFileName(), () -> peer.measure(prompt, rows, steps));
      }
      for (int run = 0; run < WARM_UP_RUNS; run++) {
        engine.measure(prompt, rows, steps);
      }
      print(measure(sides));
      // A GPU's products return before they are done, so a clock cannot time one.
      if (Hardware.gpuMemoryBytes().isEmpty()) {
        printEfficiency(engine);
      }
    }
  }

  private Map<String, List<EngineSpeed.Rates>> measure(
      Map<String, Supplier<EngineSpeed.Rates>> sides) {
    Map<String, List<EngineSpeed.Rates>> rates = new LinkedHashMap<>();
    try (var progress = cli.progress("Timing", runs)) {
      for (int run = 1; run <= runs; run++) {
        sides.forEach(
            (name, side) -> rates.computeIfAbsent(name, _ -> new ArrayList<>()).add(side.get()));
        progress.update(run);
      }
    }
    return rates;
  }

  private void print(Map<String, List<EngineSpeed.Rates>> rates) {
    String row = "%-32s %-26s %s%n";
    cli.out()
        .printf(
            row,
            "Tokens a second: median (range)",
            "Prefill " + prompt,
            "Decode " + rows + " rows");
    rates.forEach(
        (name, all) ->
            cli.out()
                .printf(
                    row,
                    name,
                    spread(all, EngineSpeed.Rates::prefill),
                    spread(all, EngineSpeed.Rates::decode)));
  }

  private void printEfficiency(EngineSpeed engine) {
    double full =
        Quantiles.median()
            .compute(DoubleStream.generate(engine::fullBatchRate).limit(runs).toArray());
    double matrix = engine.matrixRate();
    cli.out()
        .printf(
            "A full batch runs at %.0f GFLOPS, which is %.0f%% of a bare matrix product's %.0f.%n",
            full / 1e9, 100 * full / matrix, matrix / 1e9);
  }

  private static String spread(
      List<EngineSpeed.Rates> rates, ToDoubleFunction<EngineSpeed.Rates> part) {
    double[] sorted = rates.stream().mapToDouble(part).sorted().toArray();
    double median = Quantiles.median().compute(sorted);
    return String.format(
        Locale.ROOT, "%,.0f (%,.0f-%,.0f)", median, sorted[0], sorted[sorted.length - 1]);
  }
}

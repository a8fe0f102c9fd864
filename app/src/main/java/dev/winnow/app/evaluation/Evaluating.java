package dev.winnow.app.evaluation;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Progress;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Report;
import dev.winnow.formats.evaluation.ReportPage;
import dev.winnow.formats.evaluation.ReportText;
import dev.winnow.store.audit.Copies;
import dev.winnow.store.evaluation.Evaluations;
import dev.winnow.store.evaluation.Evaluations.Count;
import dev.winnow.store.evaluation.Evaluations.Input;
import dev.winnow.store.record.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs an evaluation on a terminal, and prints its report. */
final class Evaluating {
  private record Printed(UUID evaluation, @JsonUnwrapped Report report) {}

  private final Cli cli;
  private final EvaluationOptions options;
  private final @Nullable Path texts;
  private final Supplier<EvaluationService> service;

  /** Refuses a file that cannot be written now, and not after hours of work. */
  Evaluating(Cli cli, EvaluationOptions options, @Nullable Path texts) {
    this.cli = cli;
    this.texts = texts;
    this.options = options;
    service = Suppliers.memoize(() -> new EvaluationService(cli.services()));
    requireWritable(options.html, "--html");
    requireWritable(texts, "--texts");
  }

  EvaluationService service() {
    return service.get();
  }

  /** Takes up the evaluation that {@code --resume} names, or else the one that is planned. */
  int run(Supplier<UUID> planned) throws IOException {
    String user = cli.services().user();
    UUID id = options.run.resume().map(text -> service().resolve(user, text)).orElseGet(planned);
    cli.services().runs().pausingOnExit();
    Report report;
    try (Progress bar = cli.progress("Evaluating", 0)) {
      report = service().await(user, id, new Pace(bar));
    }
    if (options.run.json()) {
      cli.printJson(new Printed(id, report));
    } else {
      cli.out().print(ReportText.of(report));
      cli.out().flush();
    }
    if (options.html != null) {
      Files.writeString(options.html, ReportPage.of(report));
    }
    if (texts != null) {
      writeTexts(id, report, texts);
    }
    return 0;
  }

  <T> UUID open(PlannedEvaluation<T> planned) {
    return open(planned.design(), planned.inputs(), planned.recorder());
  }

  /** Finds or records the evaluation, and says which. */
  <T> UUID open(Design design, List<T> given, Function<T, Input> record) {
    EvaluationService.requireFew(given.size(), design.arms().size());
    List<Input> inputs = new ArrayList<>();
    try (Progress bar = cli.progress("Recording", given.size())) {
      for (T input : given) {
        inputs.add(record.apply(input));
        bar.update(inputs.size());
      }
    }
    String user = cli.services().user();
    Streams.Opened opened = service().open(user, design, inputs, options.run.fresh());
    UUID id = opened.stream().id();
    boolean finished = service().report(user, id).isPresent();
    cli.err()
        .println(
            opened.created()
                ? "Evaluation " + id
                : finished
                    ? "Evaluation " + id + " is finished. --fresh runs it anew."
                    : "Resuming evaluation " + id);
    return id;
  }

  private void writeTexts(UUID id, Report report, Path file) throws IOException {
    List<String> lines =
        new Evaluations(cli.services().database())
            .outcomes(id).cellSet().stream()
                .map(
                    cell ->
                        Json.MAPPER
                            .<ObjectNode>valueToTree(cell.getValue())
                            .put("arm", report.arms().get(cell.getColumnKey()).name())
                            .toString())
                .toList();
    Files.write(file, lines);
    new Copies(cli.services().database())
        .record(cli.services().user(), "evaluation", file.toAbsolutePath().toString(), List.of());
  }

  private void requireWritable(@Nullable Path file, String option) {
    if (file == null) {
      return;
    }
    Path folder = file.toAbsolutePath().resolveSibling(".");
    if (Files.isDirectory(file)
        || !Files.isDirectory(folder)
        || !Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new BadInputException(
          "%s %s cannot be written. Name a file in a folder that exists.".formatted(option, file));
    }
    for (Path input : options.files) {
      if (input.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize())) {
        throw new BadInputException(
            "%s %s would overwrite the input. Name another file.".formatted(option, file));
      }
    }
  }

  /** Shows the trials done, and the time left at the pace of this command. */
  private static final class Pace implements Consumer<Count> {
    private final Progress bar;
    private final long start = System.nanoTime();
    private int before = -1;

    Pace(Progress bar) {
      this.bar = bar;
    }

    @Override
    public void accept(Count count) {
      long elapsed = System.nanoTime() - start;
      // Trials that earlier commands finished are counted in the first seconds, and set no pace.
      if (before < 0 || elapsed < Duration.ofSeconds(5).toNanos()) {
        before = count.done();
      }
      int done = count.done() - before;
      long minutes =
          done <= 0
              ? 0
              : Duration.ofNanos(elapsed / done * (count.total() - count.done())).toMinutes();
      bar.update(
          count.done(),
          count.total(),
          minutes == 0 ? "trials" : "trials, about " + minutes + " min left");
    }
  }
}

package dev.winnow.app.evaluation;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.ModelService;
import dev.winnow.formats.evaluation.References;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code winnow evaluate summaries}. */
@Command(
    name = "summaries",
    description = "Compares ways to summarize meetings that have reference summaries.",
    sortOptions = false)
final class SummariesCommand implements Callable<Integer> {
  @Option(
      names = "--arm",
      paramLabel = "METHOD[,KEY=VALUE]",
      description = {
        "Repeat it; the first is compared with the others. Default: s3, s2, random and whole.",
        "Keys: model=M, check=off, overlap=TOKENS, segment=TOKENS, simulations=N, reward=rating, name=TEXT."
      })
  private @Nullable List<String> arms;

  @Option(
      names = "--ablations",
      description = "Adds each arm without the sentence check, and the first without overlap.")
  private boolean ablations;

  @Option(
      names = "--words",
      paramLabel = "N",
      description = "The length to ask for: a number, reference (the default) or auto.")
  private @Nullable String words;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the candidates. Default: 0.")
  private long seed;

  @Mixin private EvaluationOptions options;
  @Mixin private TextsOption texts;
  private final Cli cli;

  SummariesCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() throws IOException {
    var evaluating = new Evaluating(cli, options, texts.file);
    return evaluating.run(() -> evaluating.open(plan()));
  }

  private PlannedEvaluation<?> plan() {
    return new SummaryComparison(arms, ablations, words, options.model, seed)
        .plan(
            cli.services(),
            new ModelService(cli),
            cli.services().user(),
            options.run.fresh(),
            options.title("summaries"),
            options.read(file -> References.read(file).stream()));
  }
}

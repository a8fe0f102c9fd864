package dev.winnow.app.evaluation;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.document.DocumentOptions;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.task.TaskFiles;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code winnow evaluate}. */
@Command(
    name = "evaluate",
    description = "Compares methods and adapters on a labeled set.",
    sortOptions = false,
    subcommands = {SummariesCommand.class, WritingCommand.Qgen.class, WritingCommand.Qans.class})
public final class EvaluateCommand implements Callable<Integer> {

  @Option(
      names = "--arm",
      paramLabel = "METHOD[:ADAPTER][,KEY=VALUE]",
      description = {
        "Repeat it; the first is compared with the others. Default: feedback.",
        "Methods: feedback, asg, asg-rc, ssg, one-shot. Keys: decoding=search|sample,"
            + " labels=all-good, flip=PERCENT, model=M, name=TEXT."
      })
  private @Nullable List<String> arms;

  @Option(
      names = "--ablations",
      description =
          "Adds the first arm with all labels shown as GOOD, and with 10%% and 30%% flipped.")
  private boolean ablations;

  @Option(
      names = "--taste",
      paramLabel = "NAME",
      split = ",",
      description =
          "Labels by a hidden taste, or by each of the groups trained and unseen, and adds the first arm with all labels shown as GOOD.")
  private List<String> tastes = List.of();

  @Option(names = "--task", description = "keywords (the default), answers or a YAML file.")
  private @Nullable String task;

  @Option(
      names = "--labeler",
      description = "gold, qa, judge or a URL. Default: qa for a task that has it, else gold.")
  private @Nullable String labeler;

  @Option(names = "--steps", paramLabel = "N", description = "Default: 15, and 25 under qa.")
  private @Nullable Integer steps;

  @Option(names = "--decoding", description = "For the arms that name none: search or sample.")
  private Decoding.@Nullable Method decoding;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds sampling and flips. Default: 0.")
  private long seed;

  @Mixin private EvaluationOptions options;
  @Mixin private DocumentOptions columns;
  private final Cli cli;

  EvaluateCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() throws IOException {
    var evaluating = new Evaluating(cli, options, null);
    return evaluating.run(() -> open(evaluating));
  }

  private UUID open(Evaluating evaluating) {
    var asked =
        new SessionComparison(
            arms, ablations, tastes, task, labeler, steps, decoding, options.model, seed);
    Task loaded = TaskFiles.load(asked.taskOrDefault());
    List<Document> documents = options.read(file -> Documents.read(file, columns.readOptions()));
    var planner = new SessionPlanner(cli.services(), new ModelService(cli));
    var planned = asked.plan(planner, loaded, options.title(loaded.name()), documents);
    return evaluating.open(
        planned.design(),
        documents,
        document ->
            evaluating
                .service()
                .sessions(cli.services().user(), document, planned.arms(), options.run.fresh()));
  }
}

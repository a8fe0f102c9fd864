package dev.winnow.app.evaluation;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.evaluation.Job.Write.Side;
import dev.winnow.formats.document.Questions;
import dev.winnow.formats.task.TaskFiles;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code winnow evaluate qgen} and {@code winnow evaluate qans}. */
abstract sealed class WritingCommand implements Callable<Integer> {
  @Command(
      name = "qgen",
      description = "Compares written questions with references.",
      sortOptions = false)
  static final class Qgen extends WritingCommand {
    Qgen(Cli cli) {
      super(cli, Side.QUESTION);
    }
  }

  @Command(
      name = "qans",
      description = "Compares written answers with references.",
      sortOptions = false)
  static final class Qans extends WritingCommand {
    Qans(Cli cli) {
      super(cli, Side.ANSWER);
    }
  }

  @Option(
      names = "--arm",
      paramLabel = "ADAPTER[,model=M][,name=TEXT]",
      description = "Repeat it. Default: the task's adapter, and none.")
  private @Nullable List<String> arms;

  @Option(names = "--task", description = "answers (the default) or a YAML file.")
  private @Nullable String task;

  @Mixin private EvaluationOptions options;
  @Mixin private TextsOption texts;
  private final Cli cli;
  private final Side side;

  private WritingCommand(Cli cli, Side side) {
    this.cli = cli;
    this.side = side;
  }

  @Override
  public Integer call() throws IOException {
    var evaluating = new Evaluating(cli, options, texts.file);
    return evaluating.run(() -> evaluating.open(plan()));
  }

  private PlannedEvaluation<?> plan() {
    var asked = new WritingComparison(side, arms, task, options.model);
    return asked.plan(
        cli.services(),
        new ModelService(cli),
        TaskFiles.load(asked.taskOrDefault()),
        options.title(asked.subject()),
        options.read(file -> Questions.read(file).stream()));
  }
}

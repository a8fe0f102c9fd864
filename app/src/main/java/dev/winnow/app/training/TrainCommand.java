package dev.winnow.app.training;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.RunOptions;
import dev.winnow.app.document.DocumentOptions;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.task.Task;
import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.Target;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.store.record.Streams;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow train}. */
@Command(name = "train", description = "Trains an adapter.", sortOptions = false)
public final class TrainCommand implements Runnable {
  private final Cli cli;

  @Parameters(
      paramLabel = "FILE",
      description = "Documents with gold, labeled items, texts for the qa labeler, or questions.")
  private List<Path> files = List.of();

  @Option(names = "--name", description = "The adapter's name. Default: TASK-METHOD.")
  private @Nullable String name;

  @Option(names = "--task", description = "keywords (the default), answers or a YAML file.")
  private @Nullable String task;

  @Option(names = "--method", description = "${COMPLETION-CANDIDATES}. Default: feedback.")
  private @Nullable Target method;

  @Option(names = "--model", paramLabel = "M", description = "The base model: an id or a folder.")
  private @Nullable String model;

  @Option(names = "--from", paramLabel = "ADAPTER", description = "Goes on from this adapter.")
  private @Nullable String from;

  @Option(names = "--objective", description = "sft (the default) or orpo.")
  private @Nullable Objective objective;

  @Option(
      names = "--negatives",
      description = "BAD items beside gold: phrases (the default) or embedding.")
  private Labels.@Nullable Negatives negatives;

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description = "Phrases of a text for the qa labeler. Default: " + TrainingChoices.CANDIDATES)
  private @Nullable Integer candidates;

  @Option(
      names = "--own-steps",
      paramLabel = "N",
      description = "Takes each history from N steps that the --from adapter runs.")
  private @Nullable Integer ownSteps;

  @Option(
      names = "--tastes",
      paramLabel = "SHARE",
      description =
          "The texts that also teach a hidden taste. Default: 0 for labeled items, else "
              + TrainingChoices.TASTES)
  private @Nullable Double tastes;

  @Option(names = "--rank", description = "Default: " + TrainingChoices.RANK)
  private @Nullable Integer rank;

  @Option(names = "--alpha", description = "Default: twice the rank.")
  private @Nullable Double alpha;

  @Option(names = "--attention-only", description = "Leaves the MLP alone, as the paper does.")
  private boolean attentionOnly;

  @Option(
      names = "--learning-rate",
      paramLabel = "RATE",
      description = "Default: " + TrainingChoices.LEARNING_RATE)
  private @Nullable Double learningRate;

  @Option(
      names = "--batch",
      paramLabel = "N",
      description = "Texts in a step. Default: " + TrainingChoices.BATCH)
  private @Nullable Integer batch;

  @Option(names = "--epochs", paramLabel = "N", description = "Default: 1")
  private @Nullable Integer epochs;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1")
  private @Nullable Long seed;

  @Mixin private DocumentOptions columns;
  @Mixin private RunOptions options;

  TrainCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    TrainingService service = new TrainingService(cli.services());
    UUID run = options.resume().map(id -> service.find(id).id()).orElseGet(this::open);
    new TrainingView(cli, service, run).show(options.json());
  }

  private UUID open() {
    if (files.isEmpty()) {
      throw new BadInputException("Give a file to train on, or --resume and a run's id.");
    }
    var choices =
        new TrainingChoices(
            name,
            task,
            method,
            model,
            from,
            objective,
            negatives,
            candidates,
            ownSteps,
            tastes,
            rank,
            alpha,
            attentionOnly,
            learningRate,
            batch,
            epochs,
            seed,
            options.fresh());
    Task loaded = TaskFiles.load(choices.taskOrDefault());
    Streams.Opened opened =
        new TrainingPlanner(cli.services(), new ModelService(cli), loaded, choices)
            .open(cli.services().user(), files, columns.readOptions());
    UUID run = opened.stream().id();
    cli.err().println((opened.created() ? "Training run " : "Going on with training run ") + run);
    return run;
  }
}

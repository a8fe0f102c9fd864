package dev.winnow.app.training;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.RunOptions;
import dev.winnow.app.document.DocumentOptions;
import dev.winnow.app.model.AdapterService;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.task.Task;
import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Target;
import dev.winnow.core.training.TrainingSettings;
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
@Command(name = "train", description = "Trains an adapter.")
public final class TrainCommand implements Runnable {
  private static final double TASTE_SHARE = 0.4;

  private final Cli cli;
  private final AdapterService adapters;
  private final ModelService models;

  @Parameters(
      paramLabel = "FILE",
      description =
          "Documents with gold items, labeled items, plain texts (for the qa labeler), or questions.")
  private List<Path> files = List.of();

  @Option(names = "--name", description = "The adapter's name. Default: TASK-METHOD.")
  private @Nullable String name;

  @Option(names = "--task", description = "keywords (default), answers, or a task file.")
  private @Nullable String taskName;

  @Option(names = "--method", description = "feedback (default), ssg, asg, asg-rc, qgen or qans.")
  private Target target = Target.FEEDBACK;

  @Option(names = "--model", paramLabel = "M", description = "The base model: an id or a folder.")
  private @Nullable String modelName;

  @Option(names = "--from", paramLabel = "ADAPTER", description = "Goes on from this adapter.")
  private @Nullable String from;

  @Mixin private TrainingOptions tuning;
  @Mixin private DocumentOptions columns;
  @Mixin private RunOptions options;

  TrainCommand(Cli cli) {
    this.cli = cli;
    adapters = new AdapterService(cli.services());
    models = new ModelService(cli);
  }

  @Override
  public void run() {
    TrainingService service = new TrainingService(cli.services());
    UUID run = options.resume().map(id -> service.find(id).id()).orElseGet(() -> open(service));
    new TrainingView(cli, service, run).show(options.json());
  }

  private UUID open(TrainingService service) {
    if (files.isEmpty()) {
      throw new BadInputException("Give a file to train on, or --resume and a run's id.");
    }
    boolean questions = target.method().isEmpty();
    Task task = TaskFiles.load(taskName != null ? taskName : questions ? "answers" : "keywords");
    if (task.content() == null && (questions || target == Target.ASG_RC)) {
      throw new BadInputException(
          "--method %s needs a task with resulting content, such as answers.".formatted(target));
    }
    String adapter = AdapterService.checkName(name == null ? task.name() + "-" + target : name);
    boolean labeled =
        questions || TrainingFiles.holdsLabels(files.getFirst(), columns.readOptions());
    List<TrainingText> texts =
        files.stream().flatMap(file -> read(file, labeled).stream()).toList();

    ModelRef model = pin(modelName == null ? models.defaultSessionModel() : modelName);
    var settings =
        new TrainingSettings(
            task,
            target,
            model,
            from == null ? null : adapters.resolve(from, model),
            labeled ? new Labels.Given() : labels(task, model),
            tuning.ownSteps,
            tuning.tastes != null ? tuning.tastes : labeled ? 0 : TASTE_SHARE,
            tuning.objective,
            tuning.shape(),
            tuning.schedule(),
            tuning.seed);
    Streams.Opened opened =
        service.open(cli.services().user(), adapter, settings, texts, options.fresh());
    UUID run = opened.stream().id();
    cli.err()
        .println(opened.created() ? "Training run " + run : "Going on with training run " + run);
    return run;
  }

  private List<TrainingText> read(Path file, boolean labeled) {
    if (target.method().isEmpty()) {
      return TrainingFiles.questions(file);
    }
    return labeled
        ? TrainingFiles.labeled(file)
        : TrainingFiles.documents(file, columns.readOptions());
  }

  private ModelRef pin(String model) {
    ModelInfo info = models.pin(model);
    if (!info.capabilities().contains(Capability.ADAPTERS)) {
      throw new BadInputException("A server's model cannot be trained. Give its id or its folder.");
    }
    return info.ref();
  }

  private Labels labels(Task task, ModelRef model) {
    Task.Content content = task.content();
    if (content == null || !task.labeler().equals("qa")) {
      return new Labels.Gold(tuning.negatives);
    }
    ModelRef writer = content.model() == null ? model : models.pin(content.model()).ref();
    return new Labels.Questions(
        withAdapter(writer, content.adapter()),
        withAdapter(model, task.qaAdapter()),
        tuning.candidates);
  }

  private Pinned withAdapter(ModelRef model, @Nullable String adapter) {
    return new Pinned(
        model, adapter == null ? null : adapters.shipped(adapter, model).orElse(null));
  }
}

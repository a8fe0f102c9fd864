package dev.winnow.app.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.AdapterService;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Job;
import dev.winnow.core.evaluation.Job.Write.Side;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Question;
import dev.winnow.formats.document.Questions;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.store.evaluation.Evaluations.Input;
import dev.winnow.store.record.Sources;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  private static final String NO_ADAPTER = "none";

  @Option(
      names = "--arm",
      paramLabel = "ADAPTER[,model=M][,name=TEXT]",
      description = "Repeat it. Default: the task's adapter, and none.")
  private List<String> arms = List.of();

  @Option(names = "--task", description = "answers (the default) or a YAML file.")
  private String task = "answers";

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
    return evaluating.run(() -> open(evaluating));
  }

  private UUID open(Evaluating evaluating) {
    Task loaded = TaskFiles.load(task);
    List<String> usual = usualArms(loaded);
    List<ArmText> asked =
        (arms.isEmpty() ? usual : arms)
            .stream().map(text -> ArmText.parse(text, List.of("model"))).toList();
    List<Question> questions = options.read(file -> Questions.read(file).stream());
    List<Pinned> pinned = asked.stream().map(this::pin).toList();
    List<Design.Arm> described =
        IntStream.range(0, asked.size())
            .mapToObj(arm -> new Design.Arm("", asked.get(arm).name(), Pins.of(pinned.get(arm))))
            .toList();
    String title = options.title(side == Side.QUESTION ? "questions" : "answers");
    var sources = new Sources(cli.services().database());
    // A task's labeler may be a URL with a secret in it, and is not used here.
    Task kept = loaded.withLabeler("qa");
    return evaluating.open(
        new Design(Design.Kind.QUESTIONS, title, described, Map.of()),
        questions,
        one ->
            new Input(
                sources.put(new Document(one.documentId(), one.text(), List.of(), Map.of())),
                pinned.stream()
                    .<Job>map(by -> new Job.Write(side, kept, by, one.question(), one.answer()))
                    .toList()));
  }

  private List<String> usualArms(Task loaded) {
    Task.Content content = loaded.content();
    if (content == null) {
      throw new BadInputException(
          "The task %s writes no questions. Use --task answers, or one with 'content'."
              .formatted(loaded.name()));
    }
    return Stream.concat(
            Stream.ofNullable(side == Side.QUESTION ? content.adapter() : loaded.qaAdapter()),
            Stream.of(NO_ADAPTER))
        .toList();
  }

  private Pinned pin(ArmText arm) {
    var models = new ModelService(cli);
    ModelInfo model =
        models.pin(
            arm.value("model")
                .orElse(requireNonNullElse(options.model, models.defaultSessionModel())));
    if (arm.head().equals(NO_ADAPTER)) {
      return new Pinned(model.ref(), null);
    } else if (!model.capabilities().contains(Capability.ADAPTERS)) {
      throw new BadInputException(
          "%s cannot use an adapter. Give --arm none.".formatted(model.ref().id()));
    }
    return new Pinned(
        model.ref(), new AdapterService(cli.services()).resolve(arm.head(), model.ref()));
  }
}

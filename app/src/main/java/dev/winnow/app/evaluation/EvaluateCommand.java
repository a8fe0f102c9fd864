package dev.winnow.app.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.document.DocumentOptions;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.session.SessionOptions;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Method;
import dev.winnow.core.task.StopRules;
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
  private static final int USUAL_STEPS = 15;
  private static final int QA_STEPS = 25;
  private static final int MOST_STEPS = 100;
  private static final String QA = "qa";

  @Option(
      names = "--arm",
      paramLabel = "METHOD[:ADAPTER][,KEY=VALUE]",
      description = {
        "Repeat it; the first is compared with the others. Default: feedback.",
        "Methods: feedback, asg, asg-rc, ssg, one-shot. Keys: decoding=search|sample,"
            + " labels=all-good, flip=PERCENT, model=M, name=TEXT."
      })
  private List<String> arms = List.of("feedback");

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
  private String task = "keywords";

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
    Task loaded = TaskFiles.load(task);
    List<Document> documents = options.read(file -> Documents.read(file, columns.readOptions()));
    var asked = new SessionArms(arms, shared(loaded, documents));
    var hidden = new Tastes(tastes);
    if (ablations || !tastes.isEmpty()) {
      asked.addView("labels=all-good", LabelView.ALL_GOOD);
    }
    if (ablations) {
      asked.addView("flip=10", new LabelView(false, 0.1));
      asked.addView("flip=30", new LabelView(false, 0.3));
    }
    var planner = new SessionPlanner(cli.services(), new ModelService(cli));
    List<SessionArm> pinned = asked.pin(planner, documents, hidden.labelers());
    return evaluating.open(
        EvaluationService.design(options.title(loaded.name()), pinned, hidden.pools()),
        documents,
        document ->
            evaluating
                .service()
                .sessions(cli.services().user(), document, pinned, options.run.fresh()));
  }

  private SessionOptions shared(Task loaded, List<Document> documents) {
    String chosen = labeler(loaded, documents);
    int count = requireNonNullElse(steps, chosen.equalsIgnoreCase(QA) ? QA_STEPS : USUAL_STEPS);
    if (count < 1 || count > MOST_STEPS) {
      throw new BadInputException("--steps is %d. Give 1 to %d.".formatted(count, MOST_STEPS));
    }
    return new SessionOptions(
        loaded,
        Method.FEEDBACK,
        chosen,
        new StopRules(count, null, null),
        decoding,
        options.model,
        null,
        seed);
  }

  /** One for all documents, so that a document that lacks gold is refused and not judged. */
  private String labeler(Task loaded, List<Document> documents) {
    if (!tastes.isEmpty()) {
      if (labeler != null) {
        throw new BadInputException("A taste is a labeler. Give --taste or --labeler, not both.");
      }
      return SessionArms.ANY_LABELER;
    } else if (labeler != null) {
      return labeler;
    }
    boolean gold = documents.stream().anyMatch(document -> !document.gold().isEmpty());
    return gold && !loaded.labeler().equals(QA) ? "gold" : loaded.labeler();
  }
}

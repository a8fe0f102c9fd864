package dev.winnow.app.evaluation;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.summary.SummaryService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Job;
import dev.winnow.core.evaluation.Referenced;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.summary.Meeting;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.SharedCandidates;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.text.Transcript;
import dev.winnow.formats.evaluation.References;
import dev.winnow.formats.summary.Languages;
import dev.winnow.store.evaluation.Evaluations.Input;
import dev.winnow.store.record.Sources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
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
  private static final int LEAST_WORDS = 10;
  private static final int MOST_WORDS = 5_000;

  /** A meeting with the plan of each arm, or none where it is too long for the arm. */
  private record Planned(Referenced input, List<Optional<Plan>> plans) {}

  @Option(
      names = "--arm",
      paramLabel = "METHOD[,KEY=VALUE]",
      description = {
        "Repeat it; the first is compared with the others. Default: s3, s2, random and whole.",
        "Keys: model=M, check=off, overlap=TOKENS, segment=TOKENS, simulations=N, reward=rating, name=TEXT."
      })
  private List<String> arms = List.of("s3", "s2", "random", "whole");

  @Option(
      names = "--ablations",
      description = "Adds each arm without the sentence check, and the first without overlap.")
  private boolean ablations;

  @Option(
      names = "--words",
      paramLabel = "N",
      description = "The length to ask for: a number, reference (the default) or auto.")
  private String words = "reference";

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
    return evaluating.run(() -> open(evaluating));
  }

  private UUID open(Evaluating evaluating) {
    var models = new ModelService(cli);
    String usualModel = options.model == null ? models.defaultSummaryModel() : options.model;
    List<SummaryArm> asked = arms.stream().map(text -> SummaryArm.parse(text, usualModel)).toList();
    List<SummaryArm> all = ablations ? SummaryArm.withAblations(asked) : asked;
    List<Referenced> inputs = options.read(file -> References.read(file).stream());
    List<ModelInfo> pinned = all.stream().map(arm -> models.pin(arm.model())).toList();
    List<Design.Arm> described =
        IntStream.range(0, all.size())
            .mapToObj(arm -> all.get(arm).described(pinned.get(arm).ref()))
            .toList();
    return evaluating.open(
        new Design(Design.Kind.SUMMARIES, options.title("summaries"), described, Map.of()),
        inputs.stream().map(input -> plan(input, all, pinned)).toList(),
        this::record);
  }

  private Planned plan(Referenced input, List<SummaryArm> all, List<ModelInfo> pinned) {
    Meeting meeting = Meeting.of(input.transcript(), Languages.of(input.transcript()));
    Integer length = length(meeting.language().countWords(input.reference()));
    List<Optional<Plan>> plans = new ArrayList<>();
    for (int arm = 0; arm < all.size(); arm++) {
      ModelInfo model = pinned.get(arm);
      boolean tooLong =
          all.get(arm).method() == Method.WHOLE && meeting.words() > model.contextTokens();
      plans.add(
          tooLong
              ? Optional.empty()
              : Optional.of(Plan.of(meeting, all.get(arm).settings(length, seed), model)));
    }
    return new Planned(input, plans);
  }

  private @Nullable Integer length(int referenceWords) {
    Integer number =
        words.equals("reference")
            ? Integer.valueOf(Math.clamp(referenceWords, LEAST_WORDS, MOST_WORDS))
            : Ints.tryParse(words);
    if (number == null && !words.equals("auto")) {
      throw new BadInputException(
          "--words is '%s'. Give a number, reference or auto.".formatted(words));
    }
    return number;
  }

  private Input record(Planned planned) {
    Transcript transcript = planned.input().transcript();
    var summaries = new SummaryService(cli.services());
    Map<Plan, UUID> runs = new LinkedHashMap<>();
    planned.plans().stream()
        .flatMap(Optional::stream)
        .distinct()
        // Those with the most candidates go first, so that they are the donors.
        .sorted(Comparator.comparingInt(plan -> -plan.settings().candidates()))
        .forEach(
            plan ->
                runs.put(
                    plan,
                    summaries
                        .open(cli.services().user(), transcript, plan, options.run.fresh())
                        .run()));
    List<Job> jobs =
        planned.plans().stream()
            .map(
                plan ->
                    plan.map(one -> job(one, runs, planned.input().reference()))
                        .orElseGet(Job.Skip::new))
            .toList();
    return new Input(new Sources(cli.services().database()).put(transcript), jobs);
  }

  private static Job job(Plan plan, Map<Plan, UUID> runs, String reference) {
    Plan donor =
        runs.keySet().stream()
            .filter(other -> SharedCandidates.serves(other, plan))
            .findFirst()
            .orElseThrow();
    return new Job.Summarize(
        requireNonNull(runs.get(plan)), requireNonNull(runs.get(donor)), reference);
  }
}

package dev.winnow.app.evaluation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import dev.winnow.app.Services;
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
import dev.winnow.formats.summary.Languages;
import dev.winnow.store.evaluation.Evaluations.Input;
import dev.winnow.store.record.Sources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ways to summarize that a user asks to compare, on a terminal or over HTTP. Null has a
 * default.
 *
 * @param words a number, {@code reference} or {@code auto}
 */
public record SummaryComparison(
    @Nullable List<String> arm,
    @Nullable Boolean ablations,
    @Nullable String words,
    @Nullable String model,
    @Nullable Long seed) {
  private static final List<String> USUAL_ARMS = List.of("s3", "s2", "random", "whole");
  private static final int LEAST_WORDS = 10;
  private static final int MOST_WORDS = 5_000;

  /** A meeting with the plan of each arm, or none where it is too long for the arm. */
  private record Planned(Referenced input, List<Optional<Plan>> plans) {}

  /** With {@code fresh}, the owner's earlier summaries of these meetings are not used. */
  public PlannedEvaluation<?> plan(
      Services services,
      ModelService models,
      String owner,
      boolean fresh,
      String title,
      List<Referenced> inputs) {
    List<SummaryArm> all = arms(model == null ? models.defaultSummaryModel() : model);
    List<ModelInfo> pinned = all.stream().map(each -> models.pin(each.model())).toList();
    List<Design.Arm> described =
        IntStream.range(0, all.size())
            .mapToObj(index -> all.get(index).described(pinned.get(index).ref()))
            .toList();
    return new PlannedEvaluation<>(
        new Design(Design.Kind.SUMMARIES, title, described, Map.of()),
        inputs.stream().map(input -> planMeeting(input, all, pinned)).toList(),
        planned -> record(services, owner, fresh, planned));
  }

  private List<SummaryArm> arms(String usualModel) {
    List<SummaryArm> asked =
        requireNonNullElse(arm, USUAL_ARMS).stream()
            .map(text -> SummaryArm.parse(text, usualModel))
            .toList();
    return requireNonNullElse(ablations, false) ? SummaryArm.withAblations(asked) : asked;
  }

  private Planned planMeeting(Referenced input, List<SummaryArm> all, List<ModelInfo> pinned) {
    Meeting meeting = Meeting.of(input.transcript(), Languages.of(input.transcript()));
    Integer length = length(meeting.language().countWords(input.reference()));
    List<Optional<Plan>> plans = new ArrayList<>();
    for (int index = 0; index < all.size(); index++) {
      ModelInfo writer = pinned.get(index);
      boolean tooLong =
          all.get(index).method() == Method.WHOLE && meeting.words() > writer.contextTokens();
      plans.add(
          tooLong
              ? Optional.empty()
              : Optional.of(
                  Plan.of(
                      meeting,
                      all.get(index).settings(length, requireNonNullElse(seed, 0L)),
                      writer)));
    }
    return new Planned(input, plans);
  }

  private @Nullable Integer length(int referenceWords) {
    Integer number =
        words == null || words.equals("reference")
            ? Integer.valueOf(Math.clamp(referenceWords, LEAST_WORDS, MOST_WORDS))
            : Ints.tryParse(words);
    if (number == null && !"auto".equals(words)) {
      throw new BadInputException(
          "--words is '%s'. Give a number, reference or auto.".formatted(words));
    }
    return number;
  }

  private static Input record(Services services, String owner, boolean fresh, Planned planned) {
    Transcript transcript = planned.input().transcript();
    var summaries = new SummaryService(services);
    Map<Plan, UUID> runs = new LinkedHashMap<>();
    planned.plans().stream()
        .flatMap(Optional::stream)
        .distinct()
        // Those with the most candidates go first, so that they are the donors.
        .sorted(Comparator.comparingInt(plan -> -plan.settings().candidates()))
        .forEach(plan -> runs.put(plan, summaries.open(owner, transcript, plan, fresh).run()));
    List<Job> jobs =
        planned.plans().stream()
            .map(
                plan ->
                    plan.map(one -> job(one, runs, planned.input().reference()))
                        .orElseGet(Job.Skip::new))
            .toList();
    return new Input(new Sources(services.database()).put(transcript), jobs);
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

package dev.winnow.app.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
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
import dev.winnow.store.evaluation.Evaluations.Input;
import dev.winnow.store.record.Sources;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The writers of questions, or of answers, that a user asks to compare, on a terminal or over HTTP.
 * Null has a default.
 */
public record WritingComparison(
    Side side, @Nullable List<String> arm, @Nullable String task, @Nullable String model) {
  private static final String NO_ADAPTER = "none";

  public String taskOrDefault() {
    return requireNonNullElse(task, "answers");
  }

  /** What is written, for a title. */
  public String subject() {
    return side == Side.QUESTION ? "questions" : "answers";
  }

  public PlannedEvaluation<?> plan(
      Services services, ModelService models, Task loaded, String title, List<Question> questions) {
    List<ArmText> asked =
        requireNonNullElse(arm, usualArms(loaded)).stream()
            .map(text -> ArmText.parse(text, List.of("model")))
            .toList();
    List<Pinned> pinned = asked.stream().map(each -> pin(services, models, each)).toList();
    List<Design.Arm> described =
        IntStream.range(0, asked.size())
            .mapToObj(
                index -> new Design.Arm("", asked.get(index).name(), Pins.of(pinned.get(index))))
            .toList();
    var sources = new Sources(services.database());
    // A task's labeler may be a URL with a secret in it, and is not used here.
    Task kept = loaded.withLabeler("qa");
    return new PlannedEvaluation<>(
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

  private Pinned pin(Services services, ModelService models, ArmText asked) {
    ModelInfo writer =
        models.pin(
            asked.value("model").orElse(requireNonNullElse(model, models.defaultSessionModel())));
    if (asked.head().equals(NO_ADAPTER)) {
      return new Pinned(writer.ref(), null);
    } else if (!writer.capabilities().contains(Capability.ADAPTERS)) {
      throw new BadInputException(
          "%s cannot use an adapter. Give --arm none.".formatted(writer.ref().id()));
    }
    return new Pinned(
        writer.ref(), new AdapterService(services).resolve(asked.head(), writer.ref()));
  }
}

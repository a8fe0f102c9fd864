package dev.winnow.app.training;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.model.AdapterService;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.task.Task;
import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.Target;
import dev.winnow.core.training.TrainingSettings;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.store.record.Streams;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a user's files and choices, pins them, and records the run. */
public record TrainingPlanner(
    Services services, ModelService models, Task task, TrainingChoices choices) {
  public Streams.Opened open(String user, List<Path> files, ReadOptions columns) {
    Target target = choices.target();
    boolean questions = target.method().isEmpty();
    if (task.content() == null && (questions || target == Target.ASG_RC)) {
      throw new BadInputException(
          "The method %s needs a task with resulting content, such as answers.".formatted(target));
    }
    String name =
        AdapterService.checkName(requireNonNullElse(choices.name(), task.name() + "-" + target));
    boolean labeled = questions || TrainingFiles.holdsLabels(files.getFirst(), columns);
    List<TrainingText> texts =
        files.stream()
            .map(
                file ->
                    questions
                        ? TrainingFiles.questions(file)
                        : labeled
                            ? TrainingFiles.labeled(file)
                            : TrainingFiles.documents(file, columns))
            .flatMap(List::stream)
            .toList();
    return new TrainingService(services)
        .open(user, name, settings(labeled), texts, requireNonNullElse(choices.fresh(), false));
  }

  private TrainingSettings settings(boolean labeled) {
    ModelInfo info = models.pin(requireNonNullElse(choices.model(), models.defaultSessionModel()));
    if (!info.capabilities().contains(Capability.ADAPTERS)) {
      throw new BadInputException("A server's model cannot be trained. Give its id or its folder.");
    }
    ModelRef model = info.ref();
    String from = choices.from();
    return new TrainingSettings(
        task,
        choices.target(),
        model,
        from == null ? null : new AdapterService(services).resolve(from, model),
        labeled ? new Labels.Given() : labels(model),
        requireNonNullElse(choices.ownSteps(), 0),
        requireNonNullElse(choices.tastes(), labeled ? 0 : TrainingChoices.TASTES),
        requireNonNullElse(choices.objective(), Objective.SFT),
        choices.shape(),
        choices.schedule(),
        requireNonNullElse(choices.seed(), 1L));
  }

  private Labels labels(ModelRef model) {
    Task.Content content = task.content();
    if (content == null || !task.labeler().equals("qa")) {
      return new Labels.Gold(requireNonNullElse(choices.negatives(), Labels.Negatives.PHRASES));
    }
    ModelRef writer = content.model() == null ? model : models.pin(content.model()).ref();
    return new Labels.Questions(
        withAdapter(writer, content.adapter()),
        withAdapter(model, task.qaAdapter()),
        requireNonNullElse(choices.candidates(), TrainingChoices.CANDIDATES));
  }

  private Pinned withAdapter(ModelRef model, @Nullable String adapter) {
    var adapters = new AdapterService(services);
    return new Pinned(
        model, adapter == null ? null : adapters.shipped(adapter, model).orElse(null));
  }
}

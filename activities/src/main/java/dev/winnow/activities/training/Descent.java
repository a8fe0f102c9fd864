package dev.winnow.activities.training;

import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Stopwatch;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.training.Curriculum;
import dev.winnow.core.training.Material;
import dev.winnow.core.training.Sample;
import dev.winnow.core.training.TrainingRun;
import dev.winnow.core.training.TrainingSettings;
import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.adapter.Peft;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.checkpoint.StoredTensor;
import dev.winnow.engine.training.AdamW;
import dev.winnow.engine.training.Trainer;
import dev.winnow.store.Database;
import dev.winnow.store.adapter.Adapters;
import dev.winnow.store.training.TrainingRuns;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A stretch of a training run, from its last checkpoint on. */
final class Descent {
  private static final Duration BETWEEN_CHECKPOINTS = Duration.ofMinutes(2);
  private static final int VALIDATIONS = 5;

  private final TrainingRuns runs;
  private final Adapters adapters;
  private final UUID run;
  private final TrainingRun.Started started;
  private final TrainingSettings settings;
  private final Trainer trainer;
  private final Curriculum curriculum;
  private final Lora lora;
  private final AdamW optimizer;
  private int step;

  Descent(
      Database database,
      UUID run,
      TrainingRun.Started started,
      ModelConfig config,
      Trainer trainer) {
    runs = new TrainingRuns(database);
    adapters = new Adapters(database);
    this.run = run;
    this.started = started;
    settings = started.settings();
    this.trainer = trainer;
    Map<Boolean, List<Material>> trained =
        runs.documents(run, true).stream()
            .collect(
                partitioningBy(
                    document -> document.position() < started.documents(),
                    mapping(TrainingRuns.Numbered::material, toList())));
    curriculum =
        new Curriculum(
            started, trained.getOrDefault(true, List.of()), trained.getOrDefault(false, List.of()));
    lora = initial(config);
    optimizer = new AdamW(lora);
  }

  /** Whether the run has ended. */
  boolean runFor(Duration stretch) {
    runs.checkpoint(run)
        .ifPresent(
            checkpoint -> {
              optimizer.restore(checkpoint.state());
              step = checkpoint.step();
            });
    Stopwatch running = Stopwatch.createStarted();
    Stopwatch unsaved = Stopwatch.createStarted();
    while (true) {
      TrainingRun.Stepped stepped = takeStep();
      // Cleared, or the writes below would be refused a connection.
      boolean paused = Thread.interrupted();
      runs.stepped(run, stepped);
      if (step == started.steps()) {
        finish(stepped.validationLoss());
        return true;
      }
      if (paused || unsaved.elapsed().compareTo(BETWEEN_CHECKPOINTS) > 0) {
        runs.save(run, new TrainingRuns.Checkpoint(step, optimizer.checkpoint()));
        unsaved.reset().start();
        if (paused) {
          throw new CancellationException("Training was paused");
        }
        if (running.elapsed().compareTo(stretch) > 0) {
          return false;
        }
      }
    }
  }

  private TrainingRun.Stepped takeStep() {
    int steps = started.steps();
    List<List<Sample>> batch = curriculum.batch(++step);
    Trainer.Gradient gradient = trainer.gradient(lora, batch, settings.objective());
    requireFinite(gradient.loss());
    requireFinite(optimizer.step(step, settings.schedule().rate(step, steps), gradient.values()));
    Double validation = null;
    boolean due = step * VALIDATIONS / steps > (step - 1) * VALIDATIONS / steps;
    if (due && !curriculum.heldBack().isEmpty()) {
      validation = requireFinite(trainer.loss(lora, curriculum.validation()));
    }
    int samples = batch.stream().mapToInt(List::size).sum();
    return new TrainingRun.Stepped(step, samples, gradient.loss(), validation);
  }

  @CanIgnoreReturnValue
  private double requireFinite(double value) {
    if (!Double.isFinite(value)) {
      throw new BadInputException(
          "The loss became NaN at step %d, so no adapter was saved. Lower --learning-rate from %s."
              .formatted(step, settings.schedule().learningRate()));
    }
    return value;
  }

  private void finish(@Nullable Double validationLoss) {
    Map<String, Double> scores =
        validationLoss == null ? Map.of() : Map.of("validationLoss", validationLoss);
    AdapterFiles files = Peft.write(lora, settings.model(), StoredTensor.Type.BF16);
    // A task's examples are text that nothing was trained on.
    ObjectNode recorded = Json.MAPPER.valueToTree(settings);
    recorded.withObjectProperty("task").retain("name", "version", "instruction");
    recorded.put("documents", started.documents());
    var card =
        new AdapterCard(files.hash(), settings.model(), started.dataHash(), recorded, scores);
    adapters.put(files, card);
    runs.finish(run, started.name(), new TrainingRun.Finished(card.hash(), scores));
  }

  private Lora initial(ModelConfig config) {
    String from = settings.from();
    if (from != null) {
      return Peft.read(adapters.files(from), config, from);
    }
    TrainingSettings.Shape shape = settings.shape();
    return Lora.initial(
        config,
        name -> shape.mlp() || name.contains("self_attn"),
        shape.rank(),
        shape.alpha() / shape.rank(),
        settings.seed());
  }
}

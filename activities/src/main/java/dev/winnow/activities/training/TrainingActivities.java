package dev.winnow.activities.training;

import dev.winnow.core.model.Models;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.EngineSettings;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.training.Trainer;
import dev.winnow.store.Database;
import dev.winnow.store.training.TrainingRuns;
import dev.winnow.workflows.training.TrainingSteps;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;

/** The steps of a training run, on a worker with the train role. */
public final class TrainingActivities implements TrainingSteps {
  private static final Duration STRETCH = Duration.ofMinutes(30);

  private final Database database;
  private final TrainingRuns runs;
  private final Models models;
  private final Catalog catalog = Catalog.fromEnvironment();

  public TrainingActivities(Database database, Models models) {
    this.database = database;
    this.runs = new TrainingRuns(database);
    this.models = models;
  }

  @Override
  public void prepare(UUID run) {
    new Preparation(runs, run, models).completeAll();
  }

  @Override
  public boolean advance(UUID run) {
    if (runs.finished(run).isPresent()) {
      return true;
    }
    var started = runs.started(run);
    Path folder = catalog.folder(started.settings().model());
    ModelConfig config = ModelConfig.read(folder, started.settings().model().id());
    try (Trainer trainer = new Trainer(folder, config, EngineSettings.fromEnvironment())) {
      return new Descent(database, run, started, config, trainer).runFor(STRETCH);
    }
  }
}

package dev.winnow.app.model;

import dev.winnow.app.Services;
import dev.winnow.core.model.Models;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.Engine;
import dev.winnow.engine.EngineSettings;
import dev.winnow.store.adapter.Adapters;

/** Makes the models of a worker process. */
public final class WorkerModels {
  private WorkerModels() {}

  /** Called once, by a worker with the model or train role. */
  public static Models create(Services services) {
    return new Engine(
        Catalog.fromEnvironment(),
        EngineSettings.fromEnvironment(),
        new Adapters(services.database())::files);
  }
}

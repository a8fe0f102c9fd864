package dev.winnow.app.model;

import dev.winnow.app.Services;
import dev.winnow.core.model.Models;

/** Makes the models of a worker process. */
public final class WorkerModels {
  private WorkerModels() {}

  /** Called once, by a worker with the model or train role. */
  public static Models create(Services services) {
    return _ -> {
      throw new UnsupportedOperationException("The engine is not built yet.");
    };
  }
}

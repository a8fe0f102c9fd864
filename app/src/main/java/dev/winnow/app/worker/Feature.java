package dev.winnow.app.worker;

import dev.winnow.app.Services;
import dev.winnow.core.model.Models;
import java.util.List;

/**
 * What one feature adds to the workers. Features share the queues, so each activity interface needs
 * a {@code namePrefix} of its own.
 */
public interface Feature {
  /** Workflow implementation classes. */
  default List<Class<?>> workflows() {
    return List.of();
  }

  /**
   * Starts the workflows of open work that {@code Runs} did not start, in case Temporal has lost
   * them. It must be safe to repeat.
   */
  default void resume(Services services) {}

  /** Activities called with {@code Steps.local()} or {@code Steps.plain()}. */
  default List<Object> activities(Services services) {
    return List.of();
  }

  /** Activities called with {@code Steps.model()}. */
  default List<Object> modelActivities(Services services, Models models) {
    return List.of();
  }

  /** Activities called with {@code Steps.training()}. */
  default List<Object> trainingActivities(Services services, Models models) {
    return List.of();
  }
}

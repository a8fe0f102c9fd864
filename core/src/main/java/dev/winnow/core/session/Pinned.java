package dev.winnow.core.session;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.ModelRef;
import org.jspecify.annotations.Nullable;

/**
 * A model with its adapter, fixed for the life of a session.
 *
 * @param adapter the adapter's hash, or null for the base model
 */
public record Pinned(ModelRef model, @Nullable String adapter) {
  public Call call(long seed, Call.Priority priority) {
    return new Call(adapter, seed, priority);
  }
}

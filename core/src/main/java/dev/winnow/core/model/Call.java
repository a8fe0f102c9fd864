package dev.winnow.core.model;

import org.jspecify.annotations.Nullable;

/**
 * What every request carries.
 *
 * @param adapter the hash of a LoRA adapter, or null for the base model
 */
public record Call(@Nullable String adapter, long seed, Priority priority) {
  /** Earlier constants are served first. */
  public enum Priority {
    /** A person is waiting. */
    INTERACTIVE,
    BATCH
  }
}

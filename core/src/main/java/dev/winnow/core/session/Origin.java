package dev.winnow.core.session;

/** Who wrote an item. */
public enum Origin {
  MODEL,
  /** A person changed the model's. */
  EDITED,
  /** A person gave one that the model had missed. */
  ADDED
}

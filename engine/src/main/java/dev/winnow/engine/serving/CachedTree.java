package dev.winnow.engine.serving;

import static java.util.Objects.requireNonNull;

import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Slots;
import dev.winnow.engine.transformer.TokenTree;
import org.jspecify.annotations.Nullable;

/**
 * A tree of tokens with what has been computed of it. The scheduler's lock guards the fields, but
 * for the slots, which only the scheduler's thread touches.
 */
final class CachedTree {
  final @Nullable AdapterTensors adapter;
  TokenTree tokens = new TokenTree();

  /** The nodes below this number are computed, or are in the pass that is running. */
  int computed;

  /** The length of the latest prompt: what it would cost most to lose. */
  int promptLength;

  /** The nodes that the tree has, and those that its users may still add. */
  int reserved;

  int capacity;
  int users;
  @Nullable Slots slots;

  CachedTree(@Nullable AdapterTensors adapter) {
    this.adapter = adapter;
  }

  Slots slots() {
    return requireNonNull(slots);
  }
}

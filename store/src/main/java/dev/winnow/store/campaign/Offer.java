package dev.winnow.store.campaign;

import dev.winnow.core.session.Span;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a person who asks for work is given. */
public sealed interface Offer {
  /** A session of their own. */
  record Held(UUID session, UUID lease) implements Offer {}

  /** One item to label blind. Nothing tells a second opinion from a gold item. */
  record Check(UUID id, UUID source, String item, @Nullable String content, @Nullable Span span)
      implements Offer {}

  /** Why there is nothing. */
  enum None implements Offer {
    /** Ask again: a document is being made ready. */
    PREPARING,
    /** What is left is held by others, was passed by this person, or needs another's opinion. */
    WITH_OTHERS,
    NOTHING_LEFT,
    TARGET_REACHED,
    PAUSED,
    CLOSED
  }
}

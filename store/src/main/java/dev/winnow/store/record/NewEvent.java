package dev.winnow.store.record;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Prompt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An event to append. Start with {@link EventType#by}. */
public record NewEvent(
    EventType<?> type,
    String actor,
    Record body,
    @Nullable String key,
    @Nullable Prompt prompt,
    Place place) {
  private static final Pattern KEY = Pattern.compile("\\p{Print}{1,200}");

  /** Where an event stands to the stream's head. */
  public sealed interface Place {}

  record Next() implements Place {}

  record Aside(int parent) implements Place {}

  record HeadMove(int target) implements Place {}

  public NewEvent {
    if (key != null && !KEY.matcher(key).matches()) {
      throw new BadInputException(
          "An idempotency key must have 1 to 200 printable ASCII characters. Use a UUID.");
    }
  }

  /**
   * Appending to the same stream with the same key again returns the first event. Keys are never
   * erased, so make them from ids and numbers.
   */
  public NewEvent withKey(String key) {
    return new NewEvent(type, actor, body, key, prompt, place);
  }

  /** Pieces that the stream's earlier prompts had are not stored again. */
  public NewEvent withPrompt(Prompt prompt) {
    return new NewEvent(type, actor, body, key, prompt, place);
  }

  /** Hangs the event on another (0 for none) and leaves the head: a second opinion, a ruling. */
  public NewEvent asideOf(int parent) {
    return new NewEvent(type, actor, body, key, prompt, new Aside(parent));
  }

  /** Makes it an undo: the head goes to an event that has been the head before, or to 0. */
  public NewEvent movingHeadTo(int target) {
    return new NewEvent(type, actor, body, key, prompt, new HeadMove(target));
  }
}

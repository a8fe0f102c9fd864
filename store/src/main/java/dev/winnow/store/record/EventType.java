package dev.winnow.store.record;

import static com.google.common.base.Preconditions.checkArgument;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;

/**
 * A kind of event, and the record that is its body.
 *
 * @param facts the body's components that stay in the event's {@code facts} column, where SQL can
 *     query them and erasure leaves them. They must hold no user's text and no person's name. All
 *     other components go to the payload.
 */
public record EventType<T extends Record>(String name, Class<T> body, List<String> facts) {
  public EventType {
    facts = List.copyOf(facts);
    List<String> components =
        Stream.of(body.getRecordComponents()).map(RecordComponent::getName).toList();
    checkArgument(components.containsAll(facts), "%s lacks one of %s", body, facts);
  }

  /** For example {@code EventType.of("labeled", Labeled.class, "step", "label")}. */
  public static <T extends Record> EventType<T> of(String name, Class<T> body, String... facts) {
    return new EventType<>(name, body, List.of(facts));
  }

  /**
   * An event that follows the stream's head and becomes the new head.
   *
   * @param actor a person or a program. This is the one place for a name: here it can be erased.
   */
  public NewEvent by(String actor, T body) {
    return new NewEvent(this, actor, body, null, null, new NewEvent.Next());
  }
}

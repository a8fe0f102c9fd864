package dev.winnow.store.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.core.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A recorded event.
 *
 * @param sequence its place in the stream, from 1 and without gaps
 * @param parent the event that it builds on, or 0
 * @param head the stream's head after it: its own sequence, unless it is an aside or an undo
 * @param actor {@link #ERASED_NAME} once the name is erased
 * @param facts a JSON object with the parts of the body that outlive erasure
 * @param text a JSON object with the rest; null if there is none, or if it was erased
 * @param erased whether it had text or a prompt that is now gone
 */
public record Event(
    UUID stream,
    int sequence,
    int parent,
    int head,
    String type,
    String actor,
    Instant at,
    @Nullable String key,
    String facts,
    @Nullable String text,
    boolean hasPrompt,
    boolean erased) {
  /** Stands for a name that was erased. */
  public static final String ERASED_NAME = "(erased)";

  /** The events that lead to the head, oldest first, out of all the events of a stream. */
  public static List<Event> path(List<Event> all) {
    checkArgument(all.isEmpty() || all.getLast().sequence == all.size(), "Not a whole stream");
    List<Event> path = new ArrayList<>();
    for (int at = all.isEmpty() ? 0 : all.getLast().head; at > 0; at = path.getLast().parent) {
      path.add(all.get(at - 1));
    }
    return List.copyOf(path.reversed());
  }

  public boolean is(EventType<?> expected) {
    return type.equals(expected.name());
  }

  /**
   * Reads the body.
   *
   * @throws dev.winnow.core.BadInputException if its text was erased
   */
  public <T extends Record> T body(EventType<T> expected) {
    checkArgument(is(expected), "%s is no %s", this, expected.name());
    if (erased) {
      throw EventStream.erasedError(stream);
    }
    ObjectNode body = Json.read(facts, ObjectNode.class);
    if (text != null) {
      body.setAll(Json.read(text, ObjectNode.class));
    }
    return Json.MAPPER.convertValue(body, expected.body());
  }

  /** Leaves out text and names, which must stay out of logs. */
  @Override
  public String toString() {
    return "Event %d (%s) of %s".formatted(sequence, type, stream);
  }
}

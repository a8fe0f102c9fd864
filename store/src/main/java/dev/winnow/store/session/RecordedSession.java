package dev.winnow.store.session;

import static dev.winnow.store.session.SessionEvents.FINISHED;
import static dev.winnow.store.session.SessionEvents.GENERATED;
import static dev.winnow.store.session.SessionEvents.LABELED;
import static dev.winnow.store.session.SessionEvents.UNDONE;

import dev.winnow.core.session.Session;
import dev.winnow.store.record.Event;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A session as the first events of its stream leave it.
 *
 * @param length how many events that is
 * @param head equal for two readings only if their paths are
 * @param campaign null for a lone session
 */
public record RecordedSession(
    UUID id, int length, int head, Session session, @Nullable UUID campaign) {
  /** Takes in the stream's next events, and passes over those that it has. */
  public RecordedSession after(List<Event> events) {
    RecordedSession state = this;
    for (Event event : events) {
      if (event.sequence() > state.length) {
        state =
            new RecordedSession(
                id, event.sequence(), event.head(), state.changedBy(event), campaign);
      }
    }
    return state;
  }

  private Session changedBy(Event event) {
    if (event.is(UNDONE)) {
      return session.undone(event.body(UNDONE).step());
    } else if (event.head() != event.sequence()) {
      return session;
    } else if (event.is(GENERATED)) {
      return session.generated(event.sequence(), event.body(GENERATED));
    } else if (event.is(SessionEvents.ADDED)) {
      return session.added(event.sequence(), event.body(SessionEvents.ADDED).item());
    } else if (event.is(LABELED)) {
      return session.decided(event.body(LABELED).decision());
    }
    return session.finished(event.body(FINISHED).stop());
  }
}

package dev.winnow.app.session;

import dev.winnow.app.run.Run;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Feed;
import dev.winnow.store.session.RecordedSession;
import io.temporal.client.WorkflowFailedException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Runs sessions that programs label, many at once so that a model worker batches them, and reports
 * them in the order given. One that fails holds up no other. For one thread.
 */
public final class SessionBatch {
  /** Fewer than a model worker's slots, which leaves some for people. */
  private static final int AT_ONCE = 48;

  private static final Duration TICK = Duration.ofMillis(250);

  /** Hears of the sessions' progress. */
  public interface Listener {
    /** A session was taken up, or has new steps. */
    void changed(RecordedSession session);

    /** Called in the order of the input. */
    void ended(RecordedSession session, @Nullable RuntimeException failure);
  }

  private static final class Entry {
    RecordedSession state;
    @Nullable RuntimeException failure;

    Entry(RecordedSession state) {
      this.state = state;
    }
  }

  private record Running(Entry entry, Run<?> run) {}

  private final SessionService service;
  private final Feed feed;
  private final Listener listener;
  private final Deque<Entry> unreported = new ArrayDeque<>();
  private final Map<UUID, Running> running = new HashMap<>();
  private long nextCheck = System.nanoTime();

  public SessionBatch(SessionService service, Feed feed, Listener listener) {
    this.service = service;
    this.feed = feed;
    this.listener = listener;
  }

  /** Takes each session from the iterator only when there is room for it. */
  public void run(Iterator<RecordedSession> sessions) {
    while (sessions.hasNext() || !running.isEmpty()) {
      if (running.size() < AT_ONCE && sessions.hasNext()) {
        add(sessions.next());
      } else {
        feed.next(TICK).forEach(this::apply);
        lookForFailures();
      }
      while (!unreported.isEmpty() && !running.containsKey(unreported.getFirst().state.id())) {
        Entry entry = unreported.removeFirst();
        listener.ended(entry.state, entry.failure);
      }
    }
  }

  private void add(RecordedSession session) {
    Running twin = running.get(session.id());
    Entry entry = twin == null ? new Entry(session) : twin.entry();
    unreported.add(entry);
    listener.changed(entry.state);
    if (twin == null && session.session().stop() == null) {
      running.put(session.id(), new Running(entry, service.start(session)));
      feed.follow(session.id(), session.length());
    }
  }

  private void apply(Event event) {
    Running session = running.get(event.stream());
    if (session != null) {
      Entry entry = session.entry();
      entry.state = entry.state.after(List.of(event));
      listener.changed(entry.state);
      if (entry.state.session().stop() != null) {
        end(session);
      }
    }
  }

  private void lookForFailures() {
    if (System.nanoTime() - nextCheck < 0) {
      return;
    }
    nextCheck = System.nanoTime() + TICK.toNanos();
    for (Running session : new ArrayList<>(running.values())) {
      try {
        session.run().awaitFor(Duration.ZERO);
      } catch (WorkflowFailedException failure) {
        feed.next(Duration.ZERO).forEach(this::apply);
        session.entry().failure = failure;
        end(session);
      }
    }
  }

  private void end(Running session) {
    session.run().close();
    feed.unfollow(session.entry().state.id());
    running.remove(session.entry().state.id());
  }
}

package dev.winnow.store.record;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.store.Database;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/**
 * The events of some streams as they are committed: each once and in its stream's order, across
 * restarts of PostgreSQL. It listens on a connection of its own. For one thread.
 */
public final class Feed implements AutoCloseable {
  private static final Duration RECONNECT_DELAY = Duration.ofMillis(200);

  private final Jdbi jdbi;
  private final Map<UUID, Integer> positions = new HashMap<>();
  private final Set<UUID> changed = new LinkedHashSet<>();
  private @Nullable Handle listener;

  Feed(Database.Login login) {
    jdbi = Jdbi.create(login::connect);
  }

  /** Delivers a stream's events after a sequence number, those that exist already included. */
  public void follow(UUID stream, int after) {
    positions.put(stream, after);
    changed.add(stream);
  }

  public void unfollow(UUID stream) {
    positions.remove(stream);
    changed.remove(stream);
  }

  /** Waits for new events. Empty if none came in time, or if PostgreSQL was down throughout. */
  public List<Event> next(Duration timeout) {
    long deadline = System.nanoTime() + timeout.toNanos();
    List<Event> events = new ArrayList<>();
    do {
      try {
        Handle handle = listen();
        if (changed.isEmpty()) {
          awaitChanges(handle, Duration.ofNanos(deadline - System.nanoTime())).stream()
              .filter(positions::containsKey)
              .forEach(changed::add);
        }
        readChanges(handle, events);
      } catch (SQLException | JdbiException e) {
        recover(e);
      }
    } while (events.isEmpty() && deadline - System.nanoTime() > 0);
    return events;
  }

  /** Waits for any streams to change, followed or not. Changes during an outage are missed. */
  List<UUID> nextChanged(Duration timeout) {
    try {
      return awaitChanges(listen(), timeout);
    } catch (SQLException | JdbiException _) {
      close();
      Uninterruptibles.sleepUninterruptibly(RECONNECT_DELAY);
      return List.of();
    }
  }

  @Override
  public void close() {
    Handle closing = listener;
    listener = null;
    if (closing != null) {
      try {
        closing.close();
      } catch (JdbiException _) {
        // The connection was lost, which closes it too.
      }
    }
  }

  private Handle listen() {
    if (listener == null) {
      listener = jdbi.open();
      listener.execute("LISTEN stream_changed");
      changed.addAll(positions.keySet());
    }
    return listener;
  }

  private static List<UUID> awaitChanges(Handle handle, Duration timeout) throws SQLException {
    int millis = Math.clamp(timeout.toMillis(), 1, Integer.MAX_VALUE);
    PGConnection connection = handle.getConnection().unwrap(PGConnection.class);
    return Stream.of(connection.getNotifications(millis))
        .map(notification -> UUID.fromString(notification.getParameter()))
        .toList();
  }

  private void readChanges(Handle handle, List<Event> events) {
    for (UUID stream : List.copyOf(changed)) {
      for (Event event :
          new EventQueries(handle, stream).after(positions.getOrDefault(stream, 0))) {
        events.add(event);
        positions.put(stream, event.sequence());
      }
      changed.remove(stream);
    }
  }

  /** SQL states 08 and 57 are a lost connection and a server that is stopping or starting. */
  private void recover(Exception failure) {
    close();
    Throwable cause = failure instanceof SQLException ? failure : failure.getCause();
    if (!(cause instanceof SQLException sql
        && String.valueOf(sql.getSQLState()).matches("(08|57).*"))) {
      throw new IllegalStateException("Cannot follow the record", failure);
    }
    Uninterruptibles.sleepUninterruptibly(RECONNECT_DELAY);
  }
}

package dev.winnow.store.record;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.store.Database;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Lets many threads wait for streams to change, on one connection. Thread-safe. */
public final class Changes {
  /** What a notification that was lost with its connection can cost. */
  private static final Duration RECHECK = Duration.ofSeconds(1);

  private final Multimap<UUID, Semaphore> waiting = HashMultimap.create();

  /** Listens until the database is closed. */
  public Changes(Database database) {
    Thread.ofPlatform().daemon().name("changes").start(() -> listen(database));
  }

  /** Reads after each change of the stream, and returns the first ready reading or the last. */
  public <T> T await(UUID stream, Duration limit, Supplier<T> read, Predicate<T> ready) {
    long deadline = System.nanoTime() + limit.toNanos();
    var signal = new Semaphore(0);
    synchronized (waiting) {
      waiting.put(stream, signal);
    }
    try {
      while (true) {
        T reading = read.get();
        long left = deadline - System.nanoTime();
        if (ready.test(reading) || left <= 0) {
          return reading;
        }
        var _ =
            Uninterruptibles.tryAcquireUninterruptibly(
                signal, Duration.ofNanos(Math.min(left, RECHECK.toNanos())));
        signal.drainPermits();
      }
    } finally {
      synchronized (waiting) {
        waiting.remove(stream, signal);
      }
    }
  }

  private void listen(Database database) {
    try (Feed feed = new Feed(database.login())) {
      while (!database.isClosed()) {
        for (UUID stream : feed.nextChanged(RECHECK)) {
          synchronized (waiting) {
            waiting.get(stream).forEach(Semaphore::release);
          }
        }
      }
    }
  }
}

package dev.winnow.app.stack;

import dev.winnow.app.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Temporal's SQLite-backed server, on loopback. */
final class LocalTemporal {
  private static final int ATTEMPTS = 3;

  private final Daemon daemon;
  private final Port port;

  LocalTemporal(Path folder, Settings settings) {
    Map<String, String> environment = new HashMap<>(settings.environment());
    environment.keySet().removeIf(name -> name.startsWith("TEMPORAL_"));
    environment.put("TEMPORAL_VERSION_CHECK_DISABLED", "1");
    String storage = "--db-filename=" + folder.resolve("temporal.db");
    this.daemon = new Daemon("temporal", new Shell(folder, environment), storage);
    this.port = new Port(new StateFile(folder, "temporal.port"));
  }

  Daemon daemon() {
    return daemon;
  }

  String address() {
    return port.address();
  }

  boolean isReady() {
    return daemon.isRunning() && !daemon.ready().read().isEmpty();
  }

  /** Returns at once, so that PostgreSQL can start meanwhile. */
  void launch() {
    if (!daemon.isRunning()) {
      daemon.launch(
          List.of(
              "temporal",
              "server",
              "start-dev",
              daemon.marker(),
              "--headless",
              "--ip=" + Port.LOOPBACK,
              "--port=" + port.choose(),
              "--sqlite-pragma=journal_mode=WAL",
              "--sqlite-pragma=synchronous=FULL",
              // At the default rate a step spends most of its time waiting to be dispatched.
              "--dynamic-config-value=history.transferProcessorMaxPollRPS=1000",
              // With more partitions a task can sit where no poller is.
              "--dynamic-config-value=matching.numTaskqueueReadPartitions=1",
              "--dynamic-config-value=matching.numTaskqueueWritePartitions=1"));
    }
  }

  void awaitReady() {
    if (isReady()) {
      return;
    }
    // Another program can take a port between its choice and its use.
    for (int attempt = 1; !daemon.await(this::hasAnnouncedItself); attempt++) {
      if (attempt == ATTEMPTS) {
        throw daemon.failure("did not start");
      }
      launch();
    }
    daemon.ready().write(address());
  }

  void stop() {
    daemon.stop("TERM", Duration.ofSeconds(10));
  }

  private boolean hasAnnouncedItself() {
    return daemon.log().read().contains("Server:");
  }
}

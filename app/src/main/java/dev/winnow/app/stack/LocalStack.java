package dev.winnow.app.stack;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.winnow.app.Settings;
import dev.winnow.app.http.Site;
import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The private stack of one home. Its processes outlive the command that starts them, and all its
 * state is in files, changed under one lock, so that any command can take over from one that was
 * killed. Thread-safe.
 */
public final class LocalStack implements Stack {
  private static final int REVIVALS = 5;
  private static final Duration REVIVAL_WINDOW = Duration.ofMinutes(10);

  private final Settings settings;
  private final Consumer<String> notices;
  private final Path folder;
  private final LocalPostgres postgres;
  private final LocalTemporal temporal;
  private final LocalWorker worker;
  private final LocalWorker trainer;
  private final LocalWorker server;
  private final Port serverPort;
  private final List<Instant> revivals = new ArrayList<>();

  /** Where {@link #up} last said that the servers are, and so where clients look for them. */
  private volatile @Nullable String announced;

  public LocalStack(Settings settings, Consumer<String> notices) {
    this.settings = settings;
    this.notices = notices;
    this.folder = StateFile.canonical(settings.home()).resolve("stack");
    this.postgres = new LocalPostgres(folder, settings);
    this.temporal = new LocalTemporal(folder, settings);
    this.worker = new LocalWorker(folder, settings, LocalWorker.Kind.WORKER);
    this.trainer = new LocalWorker(folder, settings, LocalWorker.Kind.TRAINER);
    this.server = new LocalWorker(folder, settings, LocalWorker.Kind.SERVER);
    this.serverPort = new Port(new StateFile(folder, "server.port"));
  }

  @Override
  public Addresses up() {
    if (!LocalWorker.isThisProcess() && !isCurrent()) {
      locked(
          () -> {
            if (!isCurrent()) {
              notices.accept("Starting the local stack in " + settings.home());
              start(true);
            }
          });
    }
    announced = servers();
    return new Addresses(postgres.application(), temporal.address(), "default");
  }

  @Override
  public void revive() {
    if (LocalWorker.isThisProcess()) {
      return;
    }
    if (!dead().isEmpty()) {
      startDead();
    }
    if (announced != null && !servers().equals(announced)) {
      throw new IllegalStateException(
          "Another program took a port of the local stack, which has moved. The same command goes on from here.");
    }
  }

  private void startDead() {
    locked(
        () -> {
          if (!postgres.daemon().isWanted()) {
            throw new IllegalStateException(
                "The local stack was stopped. The same command goes on from here.");
          }
          List<Daemon> dead = dead();
          if (!dead.isEmpty()) {
            countRevival(dead.getFirst());
            dead.forEach(daemon -> notices.accept("Starting " + daemon.name() + " again"));
            start(false);
          }
        });
  }

  @Override
  public Database.Login owner() {
    return postgres.owner();
  }

  @Override
  public void ensureTrainWorker() {
    if (settings.localWorkers()) {
      locked(() -> trainer.start(servers()));
    }
  }

  @Override
  public URI dashboard() {
    Site site = Site.of(settings, null);
    up();
    locked(
        () -> {
          if (!server.isCurrent(servers())) {
            server.stop(true);
            server.start(servers(), "--port=" + serverPort.choose());
          }
        });
    return site.address(serverPort.number());
  }

  @Override
  public void down() {
    if (Files.isDirectory(folder)) {
      locked(
          () -> {
            server.stop(true);
            stopWorkers();
            temporal.stop();
            postgres.stop();
          });
    }
  }

  /** Drains the stack's workers and leaves the servers running. */
  public void stopWorkers() {
    Stream.of(worker, trainer).forEach(each -> each.stop(temporal.daemon().isRunning()));
  }

  @Override
  public Status status() {
    Map<String, @Nullable Long> pids = new HashMap<>();
    for (Daemon daemon : daemons()) {
      pids.put(daemon.name(), daemon.process().map(ProcessHandle::pid).orElse(null));
    }
    pids.remove(trainer.daemon().name(), null);
    pids.remove(server.daemon().name(), null);
    return new Status(
        pids.containsKey(server.daemon().name())
            ? Site.of(settings, null).address(serverPort.number()).toString()
            : null,
        pids.get("postgres") == null ? null : postgres.url(),
        pids.get("temporal") == null ? null : temporal.address(),
        pids);
  }

  private boolean isCurrent() {
    return postgres.isCurrent()
        && temporal.isReady()
        && workers().stream().allMatch(each -> each.isCurrent(servers()));
  }

  /**
   * Starts what is missing.
   *
   * @param replace whether workers of another build or environment are replaced. Only a command's
   *     start does that, or two commands would replace each other's workers without end.
   */
  private void start(boolean replace) {
    List<LocalWorker> workers = workers();
    if (!temporal.isReady()) {
      // A worker's pollers back off for up to a minute after Temporal dies. A new one is sooner.
      workers.forEach(each -> each.stop(false));
      temporal.launch();
    } else if (replace && postgres.daemon().isRunning()) {
      workers.stream().filter(each -> !each.isCurrent(servers())).forEach(each -> each.stop(true));
    }
    String before = servers();
    postgres.start();
    temporal.awaitReady();
    boolean moved = !before.equals(servers());
    for (LocalWorker each : workers) {
      if (replace || moved || !each.daemon().isRunning()) {
        each.start(servers());
      }
    }
  }

  private List<LocalWorker> workers() {
    if (!settings.localWorkers()) {
      return List.of();
    }
    return trainer.daemon().isWanted() ? List.of(worker, trainer) : List.of(worker);
  }

  private String servers() {
    return postgres.url() + " " + temporal.address();
  }

  private List<Daemon> daemons() {
    return List.of(
        postgres.daemon(), temporal.daemon(), worker.daemon(), trainer.daemon(), server.daemon());
  }

  private List<Daemon> dead() {
    return Stream.concat(
            Stream.of(postgres.daemon(), temporal.daemon()),
            workers().stream().map(LocalWorker::daemon))
        .filter(daemon -> !daemon.isRunning())
        .toList();
  }

  private void countRevival(Daemon daemon) {
    Instant now = Instant.now();
    revivals.removeIf(time -> time.plus(REVIVAL_WINDOW).isBefore(now));
    if (revivals.size() == REVIVALS) {
      throw daemon.failure("keeps dying, perhaps for lack of memory");
    }
    revivals.add(now);
  }

  private void locked(Runnable work) {
    // A file lock belongs to the whole JVM, so threads queue here first.
    synchronized (LocalStack.class) {
      createFolder();
      try (FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE)) {
        lock.lock();
        daemons().forEach(Daemon::reclaim);
        work.run();
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot lock " + folder + ": " + e.getMessage(), e);
      }
    }
  }

  private void createFolder() {
    try {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot create " + folder + ". Set WINNOW_HOME to a folder that you may write in.", e);
    }
  }
}

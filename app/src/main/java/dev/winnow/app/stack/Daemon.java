package dev.winnow.app.stack;

import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A background process, with the files NAME.pid, NAME.log and NAME.ready.
 *
 * @param marker a part of its command line that no other process has. A pid is believed only with
 *     it, so a stale or reused one is never signalled.
 */
record Daemon(String name, Shell shell, String marker) {
  private static final Duration STARTUP = Duration.ofMinutes(5);

  // In a session or process group of its own, neither Ctrl-C nor a closed terminal reaches it. The
  // shell notes the pid, so that it is known even if the command is killed at this moment.
  private static final String DETACH =
      """
      name=$1; shift
      if [ -e "$name.log" ]; then mv -f "$name.log" "$name.log.1"; fi
      if command -v setsid >/dev/null; then set -- setsid "$@"; else set -m; fi
      "$@" </dev/null >"$name.log" 2>&1 &
      echo $! >"$name.pid"
      """;

  StateFile log() {
    return new StateFile(shell.folder(), name + ".log");
  }

  /** Written once the process serves, with what it was started for. */
  StateFile ready() {
    return new StateFile(shell.folder(), name + ".ready");
  }

  /** Whether it was started and not stopped since, though it may have died. */
  boolean isWanted() {
    return Files.exists(pid().path());
  }

  Optional<ProcessHandle> process() {
    return Optional.ofNullable(Longs.tryParse(pid().read()))
        .flatMap(ProcessHandle::of)
        .filter(this::hasMarker);
  }

  boolean isRunning() {
    return process().isPresent();
  }

  /** Finds the process again if its pid file was lost, so that no second one is started. */
  void reclaim() {
    if (!isRunning()) {
      ProcessHandle.allProcesses()
          .filter(this::hasMarker)
          .findFirst()
          .ifPresent(process -> pid().write(Long.toString(process.pid())));
    }
  }

  void launch(List<String> command) {
    ready().delete();
    List<String> arguments = new ArrayList<>(List.of(name));
    arguments.addAll(command);
    shell.run(DETACH, arguments);
  }

  /** Waits until it serves, and returns false if it exits first. */
  boolean await(BooleanSupplier serves) {
    // The command line is empty for a moment whenever one program replaces itself with the next.
    BooleanSupplier exited = () -> !within(Duration.ofMillis(500), this::isRunning);
    if (!within(STARTUP, () -> serves.getAsBoolean() || exited.getAsBoolean())) {
      throw failure("did not start in " + STARTUP.toMinutes() + " minutes");
    }
    return serves.getAsBoolean() && isRunning();
  }

  /** Sends a signal, such as TERM, and kills the process if it outlasts the grace. */
  void stop(String signal, Duration grace) {
    ready().delete();
    process()
        .ifPresent(
            process -> {
              shell.attempt("kill -s \"$@\"", List.of(signal, Long.toString(process.pid())));
              if (!within(grace, () -> !isRunning())) {
                process.destroyForcibly();
                within(Duration.ofSeconds(10), () -> !isRunning());
              }
            });
    pid().delete();
  }

  IllegalStateException failure(String what) {
    String lastLine = log().read().lines().reduce("", (_, line) -> line);
    return new IllegalStateException(
        "The local %s %s. Its log, %s, ends: %s".formatted(name, what, log().path(), lastLine));
  }

  private boolean hasMarker(ProcessHandle process) {
    String line = process.info().commandLine().orElse("") + " ";
    return line.contains(marker + " ");
  }

  private StateFile pid() {
    return new StateFile(shell.folder(), name + ".pid");
  }

  static boolean within(Duration limit, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > limit.toNanos()) {
        return false;
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(25));
    }
    return true;
  }
}

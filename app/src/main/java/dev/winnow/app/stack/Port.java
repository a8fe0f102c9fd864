package dev.winnow.app.stack;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** A server's loopback port. It is kept across restarts, so that clients can reconnect. */
record Port(StateFile file) {
  static final String LOOPBACK = "127.0.0.1";

  private static final int LOWEST = 20_000;

  /** From here up the system gives ports to any connection, also while a server restarts. */
  private static final int FIRST_EPHEMERAL = 32_768;

  private static final int ATTEMPTS = 100;
  private static final Duration RELEASE = Duration.ofSeconds(5);

  /** The port last chosen, or 0. */
  int number() {
    return Objects.requireNonNullElse(Ints.tryParse(file.read()), 0);
  }

  String address() {
    return LOOPBACK + ":" + number();
  }

  /** Keeps the last port if it is free or soon becomes so, else picks another. */
  int choose() {
    int last = number();
    // A killed server looks gone a moment before the system has closed its sockets.
    if (last != 0 && Daemon.within(RELEASE, () -> isFree(last))) {
      return last;
    }
    int port =
        ThreadLocalRandom.current()
            .ints(ATTEMPTS, LOWEST, FIRST_EPHEMERAL)
            .filter(Port::isFree)
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("Cannot listen on " + LOOPBACK + "."));
    file.write(Integer.toString(port));
    return port;
  }

  private static boolean isFree(int port) {
    try (var _ = new ServerSocket(port, 1, InetAddress.ofLiteral(LOOPBACK))) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}

package dev.winnow.app.stack;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Objects;

/** A server's loopback port. It is kept across restarts, so that clients can reconnect. */
record Port(StateFile file) {
  static final String LOOPBACK = "127.0.0.1";

  /** The port last chosen, or 0. */
  int number() {
    return Objects.requireNonNullElse(Ints.tryParse(file.read()), 0);
  }

  String address() {
    return LOOPBACK + ":" + number();
  }

  /** Keeps the last port if it is still free, else picks another. */
  int choose() {
    int port;
    try {
      port = bind(number());
    } catch (UncheckedIOException _) {
      port = bind(0);
    }
    file.write(Integer.toString(port));
    return port;
  }

  private static int bind(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.ofLiteral(LOOPBACK))) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot listen on " + LOOPBACK + ": " + e.getMessage(), e);
    }
  }
}

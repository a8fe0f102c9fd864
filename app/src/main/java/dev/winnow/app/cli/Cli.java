package dev.winnow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.app.Services;
import dev.winnow.app.Settings;
import dev.winnow.core.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.IntPredicate;

/**
 * One invocation's streams and services. A command gets it by having a constructor that takes it
 * alone. Results go to {@link #out}, all else to {@link #err}; both are UTF-8.
 */
public final class Cli implements AutoCloseable {
  private final InputStream in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final IntPredicate isTerminal;
  private final Services services;

  /** Makes a CLI whose file descriptors 0, 1 and 2 are terminals if {@code isTerminal} says so. */
  public Cli(
      Settings settings,
      InputStream in,
      OutputStream out,
      OutputStream err,
      IntPredicate isTerminal) {
    this.in = in;
    this.out = new PrintWriter(out, true, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
    this.isTerminal = isTerminal;
    this.services = new Services(settings, this.err::println);
  }

  public static Cli ofProcess(Settings settings) {
    return new Cli(settings, System.in, System.out, System.err, Cli::isProcessTerminal);
  }

  public Services services() {
    return services;
  }

  public InputStream in() {
    return in;
  }

  public PrintWriter out() {
    return out;
  }

  public PrintWriter err() {
    return err;
  }

  /** Whether a person can be asked: stdin and stderr are terminals, wherever stdout goes. */
  public boolean isInteractive() {
    return isTerminal.test(0) && isTerminal.test(2);
  }

  /** Prints one line of JSON Lines. */
  public void printJson(Object value) {
    out.println(Json.write(value));
  }

  /** Starts to show progress on stderr. Quick work shows nothing. */
  public Progress progress(String task, long total) {
    return new Progress(task, total, err, isTerminal.test(2));
  }

  @Override
  public void close() {
    services.close();
  }

  /** Java can only ask about stdin and stdout together, so the shell is asked. */
  private static boolean isProcessTerminal(int descriptor) {
    try {
      Process test =
          new ProcessBuilder("/bin/sh", "-c", "test -t " + descriptor).inheritIO().start();
      return test.onExit().join().exitValue() == 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

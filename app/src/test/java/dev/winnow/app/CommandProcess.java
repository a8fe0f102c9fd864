package dev.winnow.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.stack.Build;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A command in a process of its own. Closing it is {@code kill -9}. */
public final class CommandProcess implements AutoCloseable {
  private final Process process;
  private final Path out = temporaryFile();
  private final Path err = temporaryFile();

  private CommandProcess(Settings settings, List<String> command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().putAll(settings.environment());
    process = builder.start();
    process.getOutputStream().close();
  }

  public static CommandProcess start(Settings settings, String... arguments) {
    List<String> options = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    try {
      return new CommandProcess(settings, Build.command(options, List.of(arguments)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Its stdout so far. */
  public String out() {
    return read(out);
  }

  /** Its stderr so far. */
  public String err() {
    return read(err);
  }

  /** Sends TERM, which the JVM handles as it does Ctrl-C. */
  public void interrupt() {
    process.destroy();
  }

  public CommandResult await() throws InterruptedException {
    assertThat(process.waitFor(Duration.ofMinutes(5))).as("ended; stderr: %s", err()).isTrue();
    return new CommandResult(process.exitValue(), out(), err());
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private static Path temporaryFile() throws IOException {
    Path file = Files.createTempFile("winnow-test", ".txt");
    file.toFile().deleteOnExit();
    return file;
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

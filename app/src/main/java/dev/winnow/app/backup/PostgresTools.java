package dev.winnow.app.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** PostgreSQL's client programs, from the PATH. */
final class PostgresTools {
  private PostgresTools() {}

  /** A program that runs. Closing it ends it. */
  record Running(Process process, CompletableFuture<String> firstError) implements AutoCloseable {
    /** Waits for the end, and throws if it failed. */
    void await() throws IOException {
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(firstError.join());
      }
    }

    void copyTo(OutputStream target) throws IOException {
      process.getInputStream().transferTo(target);
      await();
    }

    List<String> lines() throws IOException {
      List<String> lines = process.inputReader(UTF_8).readAllLines();
      await();
      return lines;
    }

    @Override
    public void close() {
      process.destroy();
    }
  }

  /** The password goes by the environment, which other users cannot read. */
  static Running connect(Database.Login login, String... command) {
    List<String> all = new ArrayList<>(List.of(command));
    all.add("--dbname=" + login.url().replaceFirst("^jdbc:", ""));
    all.add("--username=" + login.user());
    all.add("--no-password");
    return start(all, Map.of("PGPASSWORD", login.password()));
  }

  static Running start(List<String> command, Map<String, String> variables) {
    var builder = new ProcessBuilder(command);
    builder.environment().putAll(variables);
    try {
      Process process = builder.start();
      return new Running(
          process,
          CompletableFuture.supplyAsync(() -> firstError(process), Thread::startVirtualThread));
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot run %s. Put PostgreSQL's client programs on the PATH."
              .formatted(command.getFirst()),
          e);
    }
  }

  /** Later lines can quote a row. */
  private static String firstError(Process process) {
    List<String> lines = process.errorReader(UTF_8).lines().toList();
    return lines.isEmpty() ? "PostgreSQL's program was stopped" : lines.getFirst();
  }
}

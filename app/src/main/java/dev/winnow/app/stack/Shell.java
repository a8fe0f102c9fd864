package dev.winnow.app.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs short programs in a folder, finding them on the environment's PATH. */
record Shell(Path folder, Map<String, String> environment) {
  /** An exit code, and stdout and stderr together. */
  record Outcome(int exitCode, String output) {}

  Outcome attempt(String script, List<String> arguments) {
    List<String> command = new ArrayList<>(List.of("bash", "-c", script, "winnow"));
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(environment);
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return new Outcome(process.onExit().join().exitValue(), output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a script, which gets the arguments as {@code "$@"}, and throws if it fails. */
  void run(String script, List<String> arguments) {
    Outcome outcome = attempt(script, arguments);
    if (outcome.exitCode() != 0) {
      throw new IllegalStateException("Cannot set up " + folder + ": " + outcome.output());
    }
  }
}

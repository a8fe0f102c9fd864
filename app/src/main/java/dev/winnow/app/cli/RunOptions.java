package dev.winnow.app.cli;

import dev.winnow.core.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that starts a durable run. Use it as a picocli mixin. */
public final class RunOptions {
  @Option(names = "--json", description = "Prints JSON Lines.")
  private boolean json;

  @Option(names = "--fresh", description = "Starts anew, even if the same run exists.")
  private boolean fresh;

  @Option(names = "--resume", paramLabel = "ID", description = "Continues or prints that run.")
  private @Nullable String resume;

  public boolean json() {
    return json;
  }

  public boolean fresh() {
    return fresh;
  }

  public Optional<String> resume() {
    if (fresh && resume != null) {
      throw new BadInputException("--fresh and --resume exclude each other. Give one of them.");
    }
    return Optional.ofNullable(resume);
  }
}

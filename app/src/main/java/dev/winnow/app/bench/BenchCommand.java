package dev.winnow.app.bench;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow bench}. */
@Command(name = "bench", description = "Measures speed.")
public final class BenchCommand implements Callable<Integer> {
  private final Cli cli;

  BenchCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: bench is not built yet.");
    return 1;
  }
}

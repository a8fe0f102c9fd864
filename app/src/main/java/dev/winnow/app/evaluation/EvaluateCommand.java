package dev.winnow.app.evaluation;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow evaluate}. */
@Command(name = "evaluate", description = "Measures the methods on a data set.")
public final class EvaluateCommand implements Callable<Integer> {
  private final Cli cli;

  EvaluateCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: evaluate is not built yet.");
    return 1;
  }
}

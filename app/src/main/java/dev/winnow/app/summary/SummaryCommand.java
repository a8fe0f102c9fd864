package dev.winnow.app.summary;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow summary}. */
@Command(name = "summary", description = "Works on a stored summary.")
public final class SummaryCommand implements Callable<Integer> {
  private final Cli cli;

  SummaryCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: summary is not built yet.");
    return 1;
  }
}

package dev.winnow.app.summary;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow summarize}. */
@Command(name = "summarize", description = "Summarizes each meeting.")
public final class SummarizeCommand implements Callable<Integer> {
  private final Cli cli;

  SummarizeCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: summarize is not built yet.");
    return 1;
  }
}

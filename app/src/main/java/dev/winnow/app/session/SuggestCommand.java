package dev.winnow.app.session;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow suggest}. */
@Command(name = "suggest", description = "Runs a feedback session on each document.")
public final class SuggestCommand implements Callable<Integer> {
  private final Cli cli;

  SuggestCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: suggest is not built yet.");
    return 1;
  }
}

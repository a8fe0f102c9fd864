package dev.winnow.app.session;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow audit show}. */
@Command(name = "show", description = "Not built yet.")
public final class AuditShowCommand implements Callable<Integer> {
  private final Cli cli;

  AuditShowCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: audit show is not built yet.");
    return 1;
  }
}

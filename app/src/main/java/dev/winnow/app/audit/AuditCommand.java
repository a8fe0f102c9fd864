package dev.winnow.app.audit;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow audit}. */
@Command(name = "audit", description = "Shows and checks the record.")
public final class AuditCommand implements Callable<Integer> {
  private final Cli cli;

  AuditCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: audit is not built yet.");
    return 1;
  }
}

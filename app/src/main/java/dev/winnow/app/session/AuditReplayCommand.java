package dev.winnow.app.session;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow audit replay}. */
@Command(name = "replay", description = "Not built yet.")
public final class AuditReplayCommand implements Callable<Integer> {
  private final Cli cli;

  AuditReplayCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: audit replay is not built yet.");
    return 1;
  }
}

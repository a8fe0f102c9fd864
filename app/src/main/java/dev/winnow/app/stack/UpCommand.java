package dev.winnow.app.stack;

import dev.winnow.app.cli.Cli;
import picocli.CommandLine.Command;

/** {@code winnow up}, which ends by showing the status. */
@Command(name = "up", description = "Starts the local stack, or whatever part of it is down.")
public final class UpCommand extends StatusCommand {
  UpCommand(Cli cli) {
    super(cli);
  }

  @Override
  public void run() {
    cli.services().stack().up();
    super.run();
  }
}

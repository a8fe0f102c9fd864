package dev.winnow.app.stack;

import dev.winnow.app.cli.Cli;
import picocli.CommandLine.Command;

/** {@code winnow down}. */
@Command(name = "down", description = "Stops the local stack. Its data stays.")
public final class DownCommand implements Runnable {
  private final Cli cli;

  DownCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    cli.services().stack().down();
    cli.err().println("The local stack is down.");
  }
}

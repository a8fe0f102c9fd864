package dev.winnow.app.transcript;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow transcript}. */
@Command(name = "transcript", description = "Shows how a transcript is read.")
public final class TranscriptCommand implements Callable<Integer> {
  private final Cli cli;

  TranscriptCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: transcript is not built yet.");
    return 1;
  }
}

package dev.winnow.app.backup;

import dev.winnow.app.cli.Cli;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow backup}. */
@Command(name = "backup", description = "Copies everything to one file, while work goes on.")
public final class BackupCommand implements Runnable {
  @Parameters(paramLabel = "PATH", description = "The file to write.")
  private Path file;

  @Option(names = "--replace", description = "Replaces the file if it exists.")
  private boolean replace;

  private final Cli cli;

  BackupCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    new BackupService(cli.services()).backUp(cli.services().user(), file, replace);
    cli.err().printf("Wrote %s. It holds all text, unencrypted.%n", file);
  }
}

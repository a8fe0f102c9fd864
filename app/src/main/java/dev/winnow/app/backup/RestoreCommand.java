package dev.winnow.app.backup;

import dev.winnow.app.cli.Cli;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code winnow restore}. */
@Command(name = "restore", description = "Fills an empty home or database from a backup.")
public final class RestoreCommand implements Runnable {
  @Parameters(paramLabel = "PATH", description = "A file that 'winnow backup' wrote.")
  private Path file;

  private final Cli cli;

  RestoreCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    new BackupService(cli.services()).restore(cli.services().user(), file);
    cli.err().printf("Restored %s. Work that was open goes on.%n", file);
  }
}

package dev.winnow.app.audit;

import dev.winnow.app.cli.Cli;
import dev.winnow.store.audit.Seals;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow audit seal}. */
@Command(name = "seal", description = "Prints a digest of the record, to keep elsewhere.")
final class SealCommand implements Runnable {
  @Option(names = "--json", description = "Prints JSON.")
  boolean json;

  private final Cli cli;

  SealCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    Seals.Seal seal = new AuditService(cli.services().database()).seal();
    if (json) {
      cli.printJson(seal);
    } else {
      cli.out().println(seal.digest());
      cli.err().println("Keep it elsewhere, for 'winnow audit verify --seal DIGEST'.");
    }
  }
}

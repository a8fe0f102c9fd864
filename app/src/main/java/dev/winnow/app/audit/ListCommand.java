package dev.winnow.app.audit;

import dev.winnow.app.cli.Cli;
import dev.winnow.store.record.EventStream;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow audit list}. */
@Command(name = "list", description = "Lists sessions, runs and other streams, newest first.")
final class ListCommand implements Runnable {
  private static final String ROW = "%-36s  %-10s  %-20s  %6s  %-36s  %s%n";

  @Option(names = "--kind", paramLabel = "KIND", description = "Such as session or summary.")
  @Nullable String kind;

  @Option(names = "--owner", paramLabel = "NAME", description = "Who started them.")
  @Nullable String owner;

  @Option(names = "--limit", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  int limit = 50;

  @Option(names = "--json", description = "Prints JSON Lines.")
  boolean json;

  private final Cli cli;

  ListCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    List<EventStream> streams =
        new AuditService(cli.services().database()).list(kind, owner, limit);
    if (json) {
      streams.forEach(cli::printJson);
    } else if (streams.isEmpty()) {
      cli.err().println("There are none.");
    } else {
      cli.out().printf(ROW, "ID", "KIND", "STARTED", "EVENTS", "SOURCE", "OWNER");
      streams.forEach(this::print);
    }
    if (streams.size() == limit) {
      cli.err().printf("These are the newest %d. Raise --limit for any others.%n", limit);
    }
  }

  private void print(EventStream stream) {
    cli.out()
        .printf(
            ROW,
            stream.id(),
            stream.kind(),
            stream.createdAt().truncatedTo(ChronoUnit.SECONDS),
            stream.length(),
            stream.erased() ? "(erased)" : Objects.toString(stream.source(), ""),
            stream.owner());
  }
}

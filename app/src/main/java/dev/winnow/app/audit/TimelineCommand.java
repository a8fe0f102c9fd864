package dev.winnow.app.audit;

import static dev.winnow.app.session.SessionPrinter.oneLine;

import dev.winnow.app.cli.Cli;
import dev.winnow.store.record.Streams;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow audit timeline}. */
@Command(name = "timeline", description = "Shows a stream's events, with undone branches.")
final class TimelineCommand implements Runnable {
  @Parameters(paramLabel = "ID", description = "A stream's id, or the start of it.")
  String id;

  @Option(names = "--json", description = "Prints JSON Lines, with each event's body.")
  boolean json;

  private final Cli cli;

  TimelineCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    UUID stream = new Streams(cli.services().database()).resolve(id).id();
    new Timelines(cli.services().database())
        .events(stream, 0, Integer.MAX_VALUE)
        .forEach(json ? cli::printJson : this::print);
  }

  private void print(Timelines.TimelineEvent event) {
    String about = event.body().path("label").asText(event.body().path("item").asText(""));
    cli.out()
        .printf(
            "%5d after %-5d %-6s %s  %-18s %s  %s%s%n",
            event.sequence(),
            event.parent(),
            event.branch() == Timelines.Branch.PATH ? "" : event.branch(),
            event.at().truncatedTo(ChronoUnit.SECONDS),
            event.type(),
            oneLine(event.actor()),
            oneLine(about),
            event.hasPrompt() ? " (prompt)" : "");
  }
}

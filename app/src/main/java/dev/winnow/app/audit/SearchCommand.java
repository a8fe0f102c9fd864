package dev.winnow.app.audit;

import static dev.winnow.app.session.SessionPrinter.oneLine;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.session.Label;
import dev.winnow.store.audit.Search;
import dev.winnow.store.campaign.Campaigns;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow audit search}. */
@Command(name = "search", description = "Finds events, newest first.", sortOptions = false)
final class SearchCommand implements Runnable {
  @Parameters(
      paramLabel = "WORDS",
      arity = "0..1",
      description = "Of an item, a comment or a summary.")
  @Nullable String text;

  @Option(names = "--person", paramLabel = "NAME", description = "Who acted.")
  @Nullable String person;

  @Option(names = "--label", description = "${COMPLETION-CANDIDATES}.")
  @Nullable Label label;

  @Option(names = "--model", paramLabel = "M", description = "A model's whole id.")
  @Nullable String model;

  @Option(names = "--from", paramLabel = "DAY", description = "The first day, such as 2027-01-31.")
  @Nullable LocalDate from;

  @Option(names = "--to", paramLabel = "DAY", description = "The last day.")
  @Nullable LocalDate to;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "Such as session, summary or administration.")
  @Nullable String kind;

  @Option(names = "--campaign", description = "Only within the one with this name or id.")
  @Nullable String campaign;

  @Option(names = "--cursor", description = "Goes on where a page ended.")
  @Nullable String cursor;

  @Option(names = "--limit", paramLabel = "N", description = "Default: 50.")
  @Nullable Integer limit;

  @Option(names = "--json", description = "Prints JSON Lines.")
  boolean json;

  private final Cli cli;

  SearchCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    UUID within =
        campaign == null ? null : new Campaigns(cli.services().database()).resolve(campaign).id();
    var filter =
        new Search.Filter(
            text, person, label, model, start(from, 0), start(to, 1), kind, within, cursor, limit);
    Search.Hits found = new Search(cli.services().database()).find(null, filter);
    found.hits().forEach(json ? cli::printJson : this::print);
    if (found.next() != null) {
      cli.err().println("For more, add --cursor " + found.next());
    } else if (found.hits().isEmpty()) {
      cli.err().println("There are none.");
    }
  }

  private void print(Search.Hit hit) {
    cli.out()
        .printf(
            "%s  %.8s:%-5d %-16s %s  %s%n",
            hit.at().truncatedTo(ChronoUnit.SECONDS),
            hit.stream(),
            hit.sequence(),
            Objects.toString(hit.label(), hit.type()),
            oneLine(hit.actor()),
            oneLine(hit.excerpt()));
  }

  private static @Nullable Instant start(@Nullable LocalDate day, int daysLater) {
    return day == null
        ? null
        : day.plusDays(daysLater).atStartOfDay(ZoneId.systemDefault()).toInstant();
  }
}

package dev.winnow.app.audit;

import static dev.winnow.app.session.SessionPrinter.oneLine;

import com.google.common.primitives.Ints;
import dev.winnow.app.audit.Timelines.PromptPlace;
import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import dev.winnow.store.record.Streams;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow audit compare}. */
@Command(name = "compare", description = "Shows how a prompt differs from another.")
final class CompareCommand implements Runnable {
  @Parameters(
      index = "0",
      paramLabel = "ID:EVENT",
      description = "A stream and an event of its timeline.")
  String place;

  @Option(names = "--against", paramLabel = "ID:EVENT", description = "Default: the prompt before.")
  @Nullable String against;

  @Option(names = "--json", description = "Prints one line of JSON.")
  boolean json;

  private final Cli cli;

  CompareCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    var comparison =
        new Timelines(cli.services().database())
            .compare(parse(place), against == null ? null : parse(against));
    if (json) {
      cli.printJson(comparison);
      return;
    }
    for (Timelines.PromptLine line : comparison.lines()) {
      String mark =
          switch (line.change()) {
            case KEPT -> "  ";
            case REMOVED -> "- ";
            case ADDED -> "+ ";
          };
      cli.out().println(mark + oneLine(line.text()));
    }
  }

  private PromptPlace parse(String given) {
    int colon = given.indexOf(':');
    Integer sequence = colon < 0 ? null : Ints.tryParse(given.substring(colon + 1));
    if (sequence == null) {
      throw new BadInputException("%s names no event. Write it like 3fa85f64:7.".formatted(given));
    }
    return new PromptPlace(
        new Streams(cli.services().database()).resolve(given.substring(0, colon)).id(), sequence);
  }
}

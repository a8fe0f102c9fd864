package dev.winnow.app.model;

import static java.util.stream.Collectors.joining;

import dev.winnow.app.cli.Cli;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow model list}. */
@Command(name = "list", description = "Lists the adapters, shipped ones included.")
final class ListCommand implements Runnable {
  @Option(names = "--json", description = "Prints JSON Lines.")
  private boolean json;

  private final Cli cli;

  ListCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    List<AdapterService.Listed> adapters = new AdapterService(cli.services()).list();
    if (json) {
      adapters.forEach(cli::printJson);
    } else if (adapters.isEmpty()) {
      cli.err().println("There are no adapters. 'winnow train' makes one.");
    } else {
      int names =
          adapters.stream()
              .mapToInt(one -> names(one).length())
              .reduce("NAMES".length(), Math::max);
      int bases =
          adapters.stream()
              .mapToInt(one -> one.base().id().length())
              .reduce("BASE".length(), Math::max);
      String row = "%-" + names + "s  %-12.12s  %-" + bases + "s  %s%n";
      cli.out().printf(row, "NAMES", "HASH", "BASE", "SCORES");
      adapters.forEach(
          one -> cli.out().printf(row, names(one), one.hash(), one.base().id(), scores(one)));
    }
  }

  private static String names(AdapterService.Listed adapter) {
    return Stream.concat(
            adapter.names().stream(),
            Stream.ofNullable(adapter.shippedAs()).map(name -> name + " (shipped)"))
        .collect(joining(", "));
  }

  private static String scores(AdapterService.Listed adapter) {
    return new TreeMap<>(adapter.scores())
        .entrySet().stream()
            .map(score -> String.format(Locale.ROOT, "%s %.3f", score.getKey(), score.getValue()))
            .collect(joining(", "));
  }
}

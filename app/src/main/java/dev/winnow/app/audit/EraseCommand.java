package dev.winnow.app.audit;

import static java.util.Objects.requireNonNull;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import dev.winnow.store.audit.Erasures.Receipt;
import java.io.PrintWriter;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow audit erase}. */
@Command(name = "erase", description = "Erases a text or a name for good, and prints a receipt.")
final class EraseCommand implements Runnable {
  static final class Target {
    @Option(
        names = {"--document", "--transcript"},
        paramLabel = "NAME",
        description = "Its name, or its id from 'audit list'. All text made from it goes too.")
    @Nullable String source;

    @Option(names = "--person", paramLabel = "NAME", description = "What they did stays.")
    @Nullable String person;
  }

  @ArgGroup(multiplicity = "1")
  Target target = new Target();

  @Option(names = "--yes", description = "Erases. Without it, you are only told what would go.")
  boolean confirmed;

  @Option(names = "--json", description = "Prints JSON.")
  boolean json;

  private final Cli cli;

  EraseCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    var service = new ErasureService(cli.services());
    Receipt receipt =
        target.person == null
            ? eraseSource(service, service.findSource(requireNonNull(target.source)))
            : erasePerson(service, target.person);
    if (json) {
      cli.printJson(receipt);
    } else {
      print(receipt, cli.out());
    }
  }

  private Receipt eraseSource(ErasureService service, UUID source) {
    if (!confirmed) {
      throw unconfirmed("the text " + source, service.countStreamsOfSource(source));
    }
    return service.eraseSource(cli.services().user(), source);
  }

  private Receipt erasePerson(ErasureService service, String name) {
    if (!confirmed) {
      throw unconfirmed("the name " + name, service.countStreamsOfPerson(name));
    }
    return service.erasePerson(cli.services().user(), name);
  }

  private static BadInputException unconfirmed(String what, int streams) {
    return new BadInputException(
        "This would erase %s for good (streams affected: %d). Add --yes to do it."
            .formatted(what, streams));
  }

  private static void print(Receipt receipt, PrintWriter out) {
    out.printf("Erased at %s, and recorded as %s.%n", receipt.at(), receipt.erasure());
    receipt.streams().forEach(stream -> out.printf("Erased from stream %s%n", stream));
    receipt.otherSources().forEach(source -> out.printf("May remain in the text %s%n", source));
    for (var copy : receipt.copies()) {
      out.printf("May remain in the %s %s, made at %s%n", copy.kind(), copy.location(), copy.at());
    }
  }
}

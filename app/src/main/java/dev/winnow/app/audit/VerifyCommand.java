package dev.winnow.app.audit;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Progress;
import dev.winnow.core.BadInputException;
import dev.winnow.store.audit.Bundle;
import dev.winnow.store.audit.Verification;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow audit verify}. */
@Command(name = "verify", description = "Checks the record, and exits with 1 if it was altered.")
final class VerifyCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "ID",
      description = "Sessions, runs or campaigns. Default: the whole record.")
  List<String> ids = List.of();

  @Option(names = "--seal", paramLabel = "DIGEST", description = "A digest from 'audit seal'.")
  @Nullable String seal;

  @Option(names = "--bundle", paramLabel = "FILE", description = "Checks an export instead.")
  @Nullable Path bundle;

  @Option(names = "--json", description = "Prints JSON.")
  boolean json;

  private final Cli cli;

  VerifyCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    if (bundle != null && !ids.isEmpty()) {
      throw new BadInputException("A bundle is checked as a whole. Leave out the ids.");
    }
    Verification result = bundle == null ? verifyDatabase() : Bundle.verify(bundle, seal);
    if (json) {
      cli.printJson(result);
    } else if (result.intact()) {
      printIntact(result, cli.out());
    } else {
      printAltered(result, cli.out());
    }
    return result.intact() ? 0 : 1;
  }

  private Verification verifyDatabase() {
    var service = new AuditService(cli.services().database());
    try (Progress progress = cli.progress("Verifying", 0)) {
      return service.verify(ids, seal, (done, total) -> progress.update(done, total, "events"));
    }
  }

  private void printIntact(Verification result, PrintWriter out) {
    out.printf(
        "The record is intact. Streams: %d. Events: %d. Prompts rebuilt: %d. Seals: %d.%n",
        result.streams(), result.events(), result.prompts(), result.seals());
    if (result.erasedStreams() + result.erasedNames() > 0) {
      out.printf(
          "Recorded erasures account for what is gone. Streams without text: %d. Names: %d.%n",
          result.erasedStreams(), result.erasedNames());
    }
    if (seal != null) {
      out.println("All that the seal covers is unchanged.");
    }
  }

  private static void printAltered(Verification result, PrintWriter out) {
    out.println("The record was altered.");
    result.problems().forEach(problem -> out.println(problem.message()));
    if (result.problemCount() > result.problems().size()) {
      out.printf("And %d more.%n", result.problemCount() - result.problems().size());
    }
  }
}

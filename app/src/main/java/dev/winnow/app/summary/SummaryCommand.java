package dev.winnow.app.summary;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.Json;
import dev.winnow.core.summary.Review;
import dev.winnow.core.summary.Review.Standing;
import dev.winnow.core.summary.Summary;
import dev.winnow.formats.summary.Inspection;
import dev.winnow.formats.summary.SummaryFormat;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code winnow summary}. Each change is recorded, and prints the version that it makes. */
@Command(
    name = "summary",
    description = "Works on a stored summary.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nRUN is a run's id or its beginning. 'inspect' shows the other numbers.")
public final class SummaryCommand {
  private static final int LISTED = 50;

  private final Cli cli;

  @Option(names = "--json", scope = ScopeType.INHERIT, description = "Prints JSON Lines.")
  private boolean json;

  SummaryCommand(Cli cli) {
    this.cli = cli;
  }

  @Command(description = "Lists your latest summaries.")
  void list() {
    for (SummaryService.Listed run : service().list(user(), LISTED)) {
      String when = run.created().truncatedTo(ChronoUnit.SECONDS).toString();
      String state = run.finished() ? "finished" : "unfinished";
      cli.out()
          .println(
              json
                  ? Json.write(run)
                  : "%s  %s  %-10s  %s".formatted(run.run(), when, state, run.id()));
    }
  }

  @Command(description = "Prints a summary.")
  void show(
      @Parameters(paramLabel = "RUN") String run,
      @Option(names = "--version", paramLabel = "N", description = "An earlier version.")
          @Nullable Integer version,
      @Mixin Output output) {
    try (Output.Writer writer = output.open(cli, json)) {
      writer.write(read(run, version));
    }
  }

  @Command(description = "Shows the sentences, the candidates and what failed the check.")
  void inspect(@Parameters(paramLabel = "RUN") String run) {
    Summary summary = read(run, null);
    (json ? List.of(Json.write(summary)) : Inspection.lines(summary)).forEach(cli.out()::println);
  }

  @Command(description = "Shows who changed or approved what.")
  void history(@Parameters(paramLabel = "RUN") String run) {
    for (var entry : service().history(user(), resolve(run))) {
      String when = entry.at().truncatedTo(ChronoUnit.SECONDS).toString();
      cli.out()
          .println(
              json
                  ? Json.write(entry)
                  : "%s  %s  %s".formatted(when, entry.by(), Json.write(entry.review())));
    }
  }

  @Command(description = "Rules candidates out, and searches again.")
  void reject(
      @Parameters(paramLabel = "RUN") String run,
      @Parameters(paramLabel = "SEGMENT") int segment,
      @Parameters(paramLabel = "CANDIDATE", arity = "1..*") List<Integer> candidates) {
    review(run, new Review.Mark(segment, candidates, Standing.REJECTED));
  }

  @Command(description = "Makes the search take a candidate.")
  void pin(
      @Parameters(paramLabel = "RUN") String run,
      @Parameters(paramLabel = "SEGMENT") int segment,
      @Parameters(paramLabel = "CANDIDATE") int candidate) {
    review(run, new Review.Mark(segment, List.of(candidate), Standing.PINNED));
  }

  @Command(description = "Takes a rejection or a pin back.")
  void release(
      @Parameters(paramLabel = "RUN") String run,
      @Parameters(paramLabel = "SEGMENT") int segment,
      @Parameters(paramLabel = "CANDIDATE", arity = "1..*") List<Integer> candidates) {
    review(run, new Review.Mark(segment, candidates, Standing.OPEN));
  }

  @Command(name = "leave-out", description = "Writes the summary again without some turns.")
  void leaveOut(
      @Parameters(paramLabel = "RUN") String run,
      @Parameters(paramLabel = "FIRST_TURN") int first,
      @Parameters(paramLabel = "LAST_TURN", arity = "0..1") @Nullable Integer last) {
    review(run, new Review.LeaveOut(first, last == null ? first : last));
  }

  @Command(description = "Gives a speaker another name.")
  void rename(
      @Parameters(paramLabel = "RUN") String run,
      @Parameters(paramLabel = "SPEAKER") String speaker,
      @Parameters(paramLabel = "NAME") String name) {
    review(run, new Review.Rename(speaker, name));
  }

  @Command(description = "Replaces a sentence. An empty text removes it.")
  void edit(
      @Parameters(paramLabel = "RUN") String run,
      @Parameters(paramLabel = "SENTENCE") int sentence,
      @Parameters(paramLabel = "TEXT") String text) {
    review(run, new Review.Edit(sentence, text));
  }

  @Command(description = "Approves the latest version.")
  void approve(
      @Parameters(paramLabel = "RUN") String run,
      @Option(names = "--version", paramLabel = "N", description = "Only if that is the latest.")
          @Nullable Integer version) {
    review(run, new Review.Approve(version == null ? read(run, null).version() : version));
  }

  private void review(String idOrPrefix, Review review) {
    UUID run = resolve(idOrPrefix);
    service().review(user(), run, review);
    Summary summary = SummaryProgress.await(cli, service(), run);
    cli.out().print((json ? SummaryFormat.JSON : SummaryFormat.MARKDOWN).write(List.of(summary)));
  }

  private Summary read(String run, @Nullable Integer version) {
    return service().summary(user(), resolve(run), version);
  }

  private UUID resolve(String run) {
    return service().resolve(user(), run);
  }

  private SummaryService service() {
    return new SummaryService(cli.services());
  }

  private String user() {
    return cli.services().user();
  }
}

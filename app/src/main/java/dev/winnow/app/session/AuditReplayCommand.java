package dev.winnow.app.session;

import dev.winnow.app.cli.Cli;
import dev.winnow.workflows.session.ReplayWorkflow.Rescored;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow audit replay}. */
@Command(
    name = "replay",
    description = "Scores a session's items again under its model. Exits with 1 if any differs.")
public final class AuditReplayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SESSION", description = "A session's id, or the start of it.")
  private String session;

  @Option(names = "--json", description = "Prints one line of JSON.")
  private boolean json;

  private final Cli cli;

  AuditReplayCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    SessionAudit.Replay replay = new SessionAudit(cli.services()).replay(session);
    if (json) {
      cli.printJson(replay);
    } else {
      cli.out().println("Event  Recorded  Replayed");
      replay.steps().forEach(this::print);
    }
    cli.err()
        .println(
            replay.agrees()
                ? "All " + replay.steps().size() + " log-probabilities agree with the model."
                : "The model does not give the recorded log-probabilities.");
    return replay.agrees() ? 0 : 1;
  }

  private void print(Rescored step) {
    String verdict = SessionAudit.agrees(step) ? "" : "  DIFFERS";
    cli.out()
        .printf(
            Locale.ROOT,
            "%5d %9.3f %9.3f%s%n",
            step.step(),
            step.recorded(),
            step.replayed(),
            verdict);
  }
}

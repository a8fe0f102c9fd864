package dev.winnow.app.session;

import static dev.winnow.app.session.SessionPrinter.item;
import static dev.winnow.app.session.SessionPrinter.oneLine;
import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.session.SessionAudit.Entry;
import dev.winnow.app.session.SessionAudit.Trail;
import dev.winnow.core.model.Proposal.Candidate;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.SessionSettings;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow audit show}. */
@Command(name = "show", description = "Shows the prompt, candidates and label of each step.")
public final class AuditShowCommand implements Runnable {
  @Parameters(paramLabel = "SESSION", description = "A session's id, or the start of it.")
  private String session;

  @Option(names = "--json", description = "Prints one line of JSON, with every character kept.")
  private boolean json;

  private final Cli cli;
  private final PrintWriter out;

  AuditShowCommand(Cli cli) {
    this.cli = cli;
    this.out = cli.out();
  }

  @Override
  public void run() {
    Trail trail = new SessionAudit(cli.services()).show(session);
    if (json) {
      cli.printJson(trail);
      return;
    }
    SessionSettings settings = trail.settings();
    Pinned proposer = settings.proposer();
    out.printf("Session  %s on %s%n", trail.session(), oneLine(trail.id()));
    out.printf("Task     %s, version %d%n", settings.task().name(), settings.task().version());
    out.printf("Method   %s, by %s%n", settings.method(), settings.decoding().method());
    out.printf("Model    %s at %s%n", proposer.model().id(), proposer.model().revision());
    out.printf("Adapter  %s%n", requireNonNullElse(proposer.adapter(), "none"));
    out.printf("Stop     %s%n", trail.stop() == null ? "still open" : trail.stop());
    print("Step", trail.steps());
    print("Undone", trail.undone());
  }

  private void print(String title, List<Entry> entries) {
    for (int i = 0; i < entries.size(); i++) {
      print(out, title + " " + (i + 1), entries.get(i));
    }
  }

  /** Prints a step's prompt, candidates and label. */
  public static void print(PrintWriter out, String title, Entry entry) {
    out.printf("%n== %s (event %d, %s)%n", title, entry.step(), entry.at());
    if (!entry.prompt().isEmpty()) {
      printProposal(out, entry);
    }
    printLabel(out, entry);
  }

  private static void printProposal(PrintWriter out, Entry entry) {
    entry.prompt().lines().forEach(line -> out.println("| " + oneLine(line)));
    if (entry.dropped().bad() + entry.dropped().good() > 0) {
      out.printf(
          "Left out    the oldest %d BAD and %d GOOD lines%n",
          entry.dropped().bad(), entry.dropped().good());
    }
    out.printf(Locale.ROOT, "Completion %s (%.3f)%n", oneLine(entry.completion()), entry.logProb());
    for (Candidate candidate : entry.candidates()) {
      String repeat = candidate.repeat() ? " (repeat)" : "";
      out.printf(
          Locale.ROOT, "  %8.3f  %s%s%n", candidate.logProb(), oneLine(candidate.item()), repeat);
    }
  }

  private static void printLabel(PrintWriter out, Entry entry) {
    out.println("Item        " + item(entry.item(), entry.content()));
    if (entry.edit() != null) {
      out.println("Edited to   " + item(entry.edit().item(), entry.edit().content()));
    }
    String scores = entry.scores().isEmpty() ? "" : " " + entry.scores();
    String label = entry.by() == null ? "none" : entry.label() + " by " + oneLine(entry.by());
    out.println(
        "Label       "
            + label
            + scores
            + (entry.reason() == null ? "" : ": " + oneLine(entry.reason())));
  }
}

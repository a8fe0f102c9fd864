package dev.winnow.app.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.session.AuditShowCommand;
import dev.winnow.app.session.SessionAudit;
import dev.winnow.app.session.SessionPrinter;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.core.session.Decision;
import dev.winnow.store.campaign.Rulings;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow audit explain}. */
@Command(
    name = "explain",
    description = "Shows an exported item's prompt, rivals and guidelines, and who accepted it.")
public final class ExplainCommand implements Runnable {
  @Parameters(paramLabel = "ITEM", description = "The id from an export.")
  private String id;

  @Option(names = "--json", description = "Prints one line of JSON, with every character kept.")
  private boolean json;

  private final Cli cli;

  ExplainCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    Explanation found = Explanation.of(cli.services(), ItemId.parse(id));
    if (json) {
      cli.printJson(found);
      return;
    }
    PrintWriter out = cli.out();
    SessionAudit.Entry step = found.step();
    out.println(
        "Document    "
            + CampaignText.row(
                found.document(), found.campaign() == null ? null : "in " + found.campaign()));
    out.println(
        "Model       "
            + CampaignText.row(
                step.model(),
                step.revision(),
                "adapter " + requireNonNullElse(step.adapter(), "none")));
    AuditShowCommand.print(out, found.undone() ? "Undone step" : "Step", step);
    if (found.item() != null) {
      found
          .item()
          .opinions()
          .forEach(
              opinion ->
                  out.println(
                      "Opinion     " + CampaignText.row(opinion.label(), "by " + opinion.by())));
    }
    for (Rulings.Verdict ruling : found.rulings()) {
      Decision.Edit words = ruling.correction();
      out.println(
          "Ruling      "
              + CampaignText.row(
                  ruling.label(),
                  "by " + ruling.by(),
                  ruling.at(),
                  words == null ? null : SessionPrinter.item(words.item(), words.content())));
    }
    found
        .comments()
        .forEach(
            comment ->
                out.println("Comment     " + CampaignText.row(comment.by(), comment.text())));
    if (found.guidelines() != null) {
      out.printf("%n%s%n", CampaignText.guidelines(found.guidelines()));
    }
  }
}

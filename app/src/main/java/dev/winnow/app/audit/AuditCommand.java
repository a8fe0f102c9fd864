package dev.winnow.app.audit;

import dev.winnow.app.campaign.ExplainCommand;
import dev.winnow.app.session.AuditReplayCommand;
import dev.winnow.app.session.AuditShowCommand;
import picocli.CommandLine.Command;

/** {@code winnow audit}. */
@Command(
    name = "audit",
    description = "Shows, checks and erases the record.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      ListCommand.class,
      SearchCommand.class,
      TimelineCommand.class,
      CompareCommand.class,
      AuditShowCommand.class,
      ExplainCommand.class,
      AuditReplayCommand.class,
      VerifyCommand.class,
      SealCommand.class,
      ExportCommand.class,
      EraseCommand.class
    })
public final class AuditCommand {}

package dev.winnow.app.campaign;

import picocli.CommandLine.Command;

/** {@code winnow campaign}. Whoever can reach the database may do all of it. */
@Command(
    name = "campaign",
    description = "Runs annotation campaigns for teams.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      SetupCommands.Create.class,
      SetupCommands.Import.class,
      SetupCommands.Preview.class,
      SetupCommands.Change.class,
      SetupCommands.Guidelines.class,
      SetupCommands.Assign.class,
      StatusCommands.ListAll.class,
      StatusCommands.Show.class,
      StatusCommands.Pause.class,
      StatusCommands.Resume.class,
      StatusCommands.Close.class,
      StatusCommands.ListDocuments.class,
      StatusCommands.Retry.class,
      LabelCommand.class,
      ReviewCommands.ListItems.class,
      ReviewCommands.Rule.class,
      ReviewCommands.ListComments.class,
      ReviewCommands.ShowAgreement.class,
      ReviewCommands.ExportItems.class,
      RoundCommands.Retrain.class,
      RoundCommands.ListRounds.class,
      RoundCommands.RollBack.class
    })
public final class CampaignCommand {}

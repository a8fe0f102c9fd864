package dev.winnow.app.campaign;

import dev.winnow.app.cli.Cli;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.DocumentList;
import dev.winnow.store.campaign.Statistics;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that show how far campaigns are, and stop and start them. */
final class StatusCommands {
  private StatusCommands() {}

  @Command(name = "list", description = "Lists the campaigns.")
  static final class ListAll implements Runnable {
    @Option(names = "--json", description = "Prints JSON Lines.")
    private boolean json;

    private final Cli cli;

    ListAll(Cli cli) {
      this.cli = cli;
    }

    @Override
    public void run() {
      Database database = cli.services().database();
      List<CampaignView> views =
          new Campaigns(database)
              .list().stream().map(campaign -> CampaignView.of(database, campaign)).toList();
      CampaignText.printAll(cli, json, views, "campaigns", CampaignText::campaign);
    }
  }

  @Command(
      name = "show",
      description = "Shows progress, and labels by day, step, adapter and person.")
  static final class Show extends OnCampaign {
    record Shown(CampaignView campaign, Statistics.CampaignStatistics statistics) {}

    Show(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      print(
          new Shown(CampaignView.of(database(), campaign), Statistics.of(database(), campaign)),
          shown ->
              String.join(
                  "\n",
                  CampaignText.campaign(shown.campaign()),
                  CampaignText.rules(campaign.rules()),
                  CampaignText.statistics(shown.statistics())));
    }
  }

  private abstract static class SetState extends OnCampaign {
    private final Campaign.State state;

    SetState(Cli cli, Campaign.State state) {
      super(cli);
      this.state = state;
    }

    @Override
    void run(Campaign campaign) {
      service().setState(user(), campaign.id(), state);
      print(
          CampaignView.of(database(), service().campaigns().get(campaign.id())),
          CampaignText::campaign);
    }
  }

  @Command(name = "pause", description = "Hands out no more work.")
  static final class Pause extends SetState {
    Pause(Cli cli) {
      super(cli, Campaign.State.PAUSED);
    }
  }

  @Command(name = "resume", description = "Hands out work again.")
  static final class Resume extends SetState {
    Resume(Cli cli) {
      super(cli, Campaign.State.RUNNING);
    }
  }

  @Command(name = "close", description = "Ends the labeling for good. Review and export go on.")
  static final class Close extends SetState {
    Close(Cli cli) {
      super(cli, Campaign.State.CLOSED);
    }
  }

  @Command(name = "documents", description = "Lists documents.")
  static final class ListDocuments extends OnCampaign {
    @Option(names = "--state", description = "${COMPLETION-CANDIDATES}.")
    private DocumentList.@Nullable DocumentState state;

    @Option(
        names = "--where",
        paramLabel = "COLUMN=VALUE",
        description = "Only those with this metadata.")
    private @Nullable List<String> where;

    @Option(names = "--after", paramLabel = "NUMBER", description = "Goes on after this document.")
    private @Nullable Long after;

    @Option(names = "--limit", paramLabel = "N", description = "Default: 50.")
    private @Nullable Integer limit;

    ListDocuments(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      var filter = new DocumentList.DocumentFilter(state, where, after, limit);
      printAll(
          new DocumentList(database(), campaign.id()).find(filter),
          "such documents",
          CampaignText::document);
    }
  }

  @Command(name = "retry", description = "Tries failed documents again.")
  static final class Retry extends OnCampaign {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "NUMBER",
        description = "One document. Default: all.")
    private @Nullable Long number;

    Retry(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      print(
          new CampaignRoutes.RetriedDocuments(service().retry(user(), campaign.id(), number)),
          retried -> "Put back %,d failed documents.".formatted(retried.documents()));
    }
  }
}

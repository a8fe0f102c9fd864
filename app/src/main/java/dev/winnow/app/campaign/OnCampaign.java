package dev.winnow.app.campaign;

import dev.winnow.app.cli.Cli;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Campaign;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command whose first argument names a campaign. */
abstract class OnCampaign implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "CAMPAIGN",
      description = "A campaign's name, or the start of its id.")
  private String name;

  @Option(names = "--json", description = "Prints JSON Lines.")
  private boolean json;

  final Cli cli;

  OnCampaign(Cli cli) {
    this.cli = cli;
  }

  @Override
  public final Integer call() throws IOException {
    run(service().campaigns().resolve(name));
    return 0;
  }

  abstract void run(Campaign campaign) throws IOException;

  final CampaignService service() {
    return new CampaignService(cli.services());
  }

  final Database database() {
    return cli.services().database();
  }

  final String user() {
    return cli.services().user();
  }

  final <T> void print(T result, Function<T, String> inWords) {
    CampaignText.print(cli, json, result, inWords);
  }

  /** Prints a list, or says on stderr that it is empty. */
  final <T> void printAll(List<T> results, String things, Function<T, String> inWords) {
    CampaignText.printAll(cli, json, results, things, inWords);
  }
}

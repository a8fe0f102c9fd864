package dev.winnow.app.campaign;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Round;
import dev.winnow.store.campaign.Rounds;
import picocli.CommandLine.Command;

/** The commands on a campaign's adapters. */
final class RoundCommands {
  private RoundCommands() {}

  @Command(
      name = "retrain",
      description =
          "Trains an adapter on the labels, and promotes it if it is better. It goes on after Ctrl-C.")
  static final class Retrain extends OnCampaign {
    Retrain(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      int number = service().retrain(user(), campaign).number();
      cli.err().printf("Round %d is training. Labeling can go on meanwhile.%n", number);
      service().startRound(campaign.id(), number).await();
      Round round = new Rounds(database(), campaign.id()).get(number);
      if (round.error() != null) {
        throw new IllegalStateException("Round %d failed. %s".formatted(number, round.error()));
      }
      print(round, CampaignText::round);
    }
  }

  @Command(name = "rounds", description = "Lists the rounds of training, the latest first.")
  static final class ListRounds extends OnCampaign {
    ListRounds(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      printAll(new Rounds(database(), campaign.id()).list(), "rounds", CampaignText::round);
    }
  }

  @Command(
      name = "rollback",
      description = "Takes back the promotion that gave the current adapter.")
  static final class RollBack extends OnCampaign {
    RollBack(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      var rounds = new Rounds(database(), campaign.id());
      Round promoted =
          rounds
              .promoted()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "The campaign uses the adapter that it began with, so there is nothing to roll back."));
      print(rounds.rollBack(user(), promoted.number()), CampaignText::round);
    }
  }
}

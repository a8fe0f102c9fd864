package dev.winnow.activities.campaign;

import static java.util.Objects.requireNonNull;

import dev.winnow.core.BadInputException;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.campaign.Ranking;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Models;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.LabeledTexts;
import dev.winnow.store.campaign.Round;
import dev.winnow.store.campaign.Rounds;
import dev.winnow.store.training.TrainingRuns;
import dev.winnow.workflows.campaign.TrialActivities;
import java.util.List;
import java.util.UUID;

/** Judges a round's adapter on this worker's model. */
public record TrialActivitiesImpl(Database database, Models models) implements TrialActivities {
  private static final int MOST_DOCUMENTS = 300;

  /** The held-back documents that can tell two adapters apart, of which there must be enough. */
  public static List<LabeledText> heldBack(Database database, UUID campaign) {
    List<LabeledText> texts =
        new LabeledTexts(database, campaign)
            .finished(true, MOST_DOCUMENTS).stream().filter(Ranking::isTelling).toList();
    if (texts.size() < Ranking.FEWEST_DOCUMENTS) {
      throw new BadInputException(
          ("A new adapter is tested on one finished document in five, and needs %d of those with both an accepted and a rejected item."
                  + " There are %d. Label more first.")
              .formatted(Ranking.FEWEST_DOCUMENTS, texts.size()));
    }
    return texts;
  }

  @Override
  public void judge(UUID campaign, int number) {
    var rounds = new Rounds(database, campaign);
    Round round = rounds.get(number);
    if (round.state() == Round.State.TRAINING) {
      String candidate =
          new TrainingRuns(database)
              .finished(requireNonNull(round.training()))
              .orElseThrow()
              .adapter();
      SessionSettings baseline =
          new Campaigns(database).get(campaign).settings().withProposerAdapter(round.baseline());
      LanguageModel model = models.get(baseline.proposer().model());
      rounds.decide(
          number, candidate, Ranking.of(model, baseline, candidate, heldBack(database, campaign)));
    }
  }
}

package dev.winnow.app.campaign;

import com.google.common.collect.Lists;
import dev.winnow.activities.campaign.TrialActivitiesImpl;
import dev.winnow.app.Services;
import dev.winnow.app.training.TrainingService;
import dev.winnow.app.training.TrainingText;
import dev.winnow.core.BadInputException;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.model.Capability;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.Target;
import dev.winnow.core.training.TrainingSettings;
import dev.winnow.engine.Catalog;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Copies;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.LabeledTexts;
import dev.winnow.store.campaign.Rounds;
import dev.winnow.store.record.Streams;
import dev.winnow.store.session.SessionStore;
import dev.winnow.workflows.campaign.RoundActivities;
import java.util.List;
import java.util.UUID;

/** Makes training runs of a campaign's labels. */
final class CampaignTraining implements RoundActivities {
  private static final int MOST_DOCUMENTS = 2000;

  /**
   * A small campaign is gone through several times, until the model has read about so many texts.
   */
  private static final int TEXTS_READ = 240;

  private static final int MOST_EPOCHS = 6;
  private static final int BATCH = 4;
  private static final double LEARNING_RATE = 0.0005;
  private static final TrainingSettings.Shape SHAPE = new TrainingSettings.Shape(16, 32, true);

  private final Services services;
  private final Database database;

  CampaignTraining(Services services) {
    this.services = services;
    this.database = services.database();
  }

  /** Refuses a round whose adapter could not be trained or tested. */
  static void requireTrainable(Database database, Campaign campaign) {
    TrialActivitiesImpl.heldBack(database, campaign.id());
    if (!Catalog.fromEnvironment()
        .describe(campaign.settings().proposer().model())
        .capabilities()
        .contains(Capability.ADAPTERS)) {
      throw new BadInputException(
          "The campaign's model runs on a server, which Winnow cannot train. Export the labels.");
    }
  }

  @Override
  public UUID openTraining(UUID id, int number) {
    var rounds = new Rounds(database, id);
    UUID run = rounds.get(number).training();
    if (run == null) {
      Campaign campaign = new Campaigns(database).get(id);
      requireTrainable(database, campaign);
      run = open(campaign, number);
      rounds.trains(number, run);
    }
    services.ensureTrainWorker();
    return run;
  }

  @Override
  public void fail(UUID campaign, int round, String message) {
    new Rounds(database, campaign).fail(round, message);
  }

  private UUID open(Campaign campaign, int round) {
    List<LabeledText> labeled =
        new LabeledTexts(database, campaign.id()).finished(false, MOST_DOCUMENTS);
    List<TrainingText> texts =
        labeled.stream()
            .map(
                text ->
                    new TrainingText(
                        text.document(),
                        Lists.transform(text.items(), LabeledText.Outcome::line),
                        true))
            .toList();
    String name = "campaign-%.8s-%d".formatted(campaign.id(), round);
    Streams.Opened opened =
        new TrainingService(services)
            .open(SessionStore.WINNOW, name, settings(campaign, round, texts.size()), texts, false);
    if (opened.created()) {
      new Copies(database)
          .record(
              SessionStore.WINNOW, "adapter", name, Lists.transform(labeled, LabeledText::session));
    }
    return opened.stream().id();
  }

  /**
   * Each round starts from the campaign's first adapter, so that old labels do not count again and
   * again.
   */
  private static TrainingSettings settings(Campaign campaign, int round, int texts) {
    Pinned first = campaign.settings().proposer();
    int epochs = Math.clamp(Math.ceilDiv(TEXTS_READ, Math.max(1, texts)), 1, MOST_EPOCHS);
    return new TrainingSettings(
        campaign.settings().task(),
        Target.FEEDBACK,
        first.model(),
        first.adapter(),
        new Labels.Given(),
        0,
        0,
        Objective.ORPO,
        SHAPE,
        new TrainingSettings.Schedule(LEARNING_RATE, BATCH, epochs),
        round);
  }
}

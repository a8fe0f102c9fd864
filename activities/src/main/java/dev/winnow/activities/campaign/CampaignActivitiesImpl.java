package dev.winnow.activities.campaign;

import dev.winnow.store.Database;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.Pool;
import dev.winnow.store.campaign.Rounds;
import dev.winnow.workflows.campaign.CampaignActivities;
import java.util.List;
import java.util.UUID;
import java.util.function.ObjIntConsumer;

/** Keeps a campaign's pool. */
public final class CampaignActivitiesImpl implements CampaignActivities {
  private final Database database;
  private final ObjIntConsumer<UUID> startRound;

  /** Takes a way to start the workflow of a campaign's round, which must be safe to repeat. */
  public CampaignActivitiesImpl(Database database, ObjIntConsumer<UUID> startRound) {
    this.database = database;
    this.startRound = startRound;
  }

  @Override
  public Chores tend(UUID id) {
    Campaign campaign = new Campaigns(database).get(id);
    if (campaign.state() != Campaign.State.RUNNING) {
      return new Chores(false, List.of());
    }
    new Rounds(database, id)
        .beginIfDue(campaign)
        .ifPresent(round -> startRound.accept(id, round.number()));
    return new Chores(true, Pool.fill(database, campaign));
  }

  @Override
  public void ready(UUID session) {
    database.jdbi().useTransaction(handle -> new Pool(handle).ready(session));
  }
}

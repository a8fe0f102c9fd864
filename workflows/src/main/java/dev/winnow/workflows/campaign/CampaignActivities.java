package dev.winnow.workflows.campaign;

import io.temporal.activity.ActivityInterface;
import java.util.List;
import java.util.UUID;

/** What a campaign's workflow asks of the record. */
@ActivityInterface(namePrefix = "Campaign")
public interface CampaignActivities {
  /**
   * What is to be done.
   *
   * @param starting the sessions that lack their first item
   */
  record Chores(boolean running, List<UUID> starting) {}

  /** Fills the pool, and starts a round of training if one is due. */
  Chores tend(UUID campaign);

  /** Offers a session to the labelers. */
  void ready(UUID session);
}

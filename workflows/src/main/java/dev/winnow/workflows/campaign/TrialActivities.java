package dev.winnow.workflows.campaign;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** What a round asks of a model worker. */
@ActivityInterface(namePrefix = "Round")
public interface TrialActivities {
  /** Tests the trained adapter against the current one, and ends the round. */
  void judge(UUID campaign, int round);
}

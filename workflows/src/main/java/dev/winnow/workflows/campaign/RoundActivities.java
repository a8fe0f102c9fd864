package dev.winnow.workflows.campaign;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The steps of a round that need no model. */
@ActivityInterface(namePrefix = "Round")
public interface RoundActivities {
  /** Records the round's training run, or finds it. */
  UUID openTraining(UUID campaign, int round);

  void fail(UUID campaign, int round, String message);
}

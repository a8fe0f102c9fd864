package dev.winnow.workflows.training;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The steps of a training run. Each goes on from what is stored, so it can run twice. */
@ActivityInterface(namePrefix = "Training")
public interface TrainingSteps {
  /** Gives each document its labeled items. */
  void prepare(UUID run);

  /** Trains for a while, and says whether the adapter is finished. */
  boolean advance(UUID run);
}

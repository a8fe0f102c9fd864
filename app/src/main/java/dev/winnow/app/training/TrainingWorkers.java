package dev.winnow.app.training;

import dev.winnow.activities.training.TrainingActivities;
import dev.winnow.app.Services;
import dev.winnow.app.worker.Feature;
import dev.winnow.core.model.Models;
import dev.winnow.workflows.training.TrainingWorkflowImpl;
import java.util.List;

/** The workflows and activities of training. */
public final class TrainingWorkers implements Feature {
  @Override
  public List<Class<?>> workflows() {
    return List.of(TrainingWorkflowImpl.class);
  }

  @Override
  public List<Object> trainingActivities(Services services, Models models) {
    return List.of(new TrainingActivities(services.database(), models));
  }
}

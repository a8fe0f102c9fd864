package dev.winnow.app.evaluation;

import dev.winnow.activities.evaluation.EvaluationActivities;
import dev.winnow.activities.evaluation.WritingActivities;
import dev.winnow.app.Services;
import dev.winnow.app.worker.Feature;
import dev.winnow.core.model.Models;
import dev.winnow.workflows.evaluation.EvaluationWorkflowImpl;
import java.util.List;

/** The workflows and activities of evaluations. */
public final class EvaluationWorkers implements Feature {
  @Override
  public List<Class<?>> workflows() {
    return List.of(EvaluationWorkflowImpl.class);
  }

  @Override
  public List<Object> activities(Services services) {
    return List.of(new EvaluationActivities(services.database()));
  }

  @Override
  public List<Object> modelActivities(Services services, Models models) {
    return List.of(new WritingActivities(services.database(), models));
  }
}

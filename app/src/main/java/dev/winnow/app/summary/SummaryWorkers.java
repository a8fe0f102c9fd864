package dev.winnow.app.summary;

import dev.winnow.activities.summary.SummaryActivitiesImpl;
import dev.winnow.app.Services;
import dev.winnow.app.worker.Feature;
import dev.winnow.core.model.Models;
import dev.winnow.store.summary.SummaryStore;
import dev.winnow.workflows.summary.SummaryWorkflowImpl;
import java.util.List;

/** The workflows and activities of summaries. */
public final class SummaryWorkers implements Feature {
  @Override
  public List<Class<?>> workflows() {
    return List.of(SummaryWorkflowImpl.class);
  }

  @Override
  public List<Object> modelActivities(Services services, Models models) {
    return List.of(new SummaryActivitiesImpl(new SummaryStore(services.database()), models));
  }
}

package dev.winnow.app.session;

import dev.winnow.activities.session.LabelActivitiesImpl;
import dev.winnow.activities.session.SessionModelActivitiesImpl;
import dev.winnow.activities.session.WebhookClient;
import dev.winnow.app.Services;
import dev.winnow.app.worker.Feature;
import dev.winnow.core.model.Models;
import dev.winnow.engine.http.Environment;
import dev.winnow.workflows.session.ReplayWorkflowImpl;
import dev.winnow.workflows.session.SessionWorkflowImpl;
import java.util.List;

/** The workflows and activities of feedback sessions. */
public final class SessionWorkers implements Feature {
  @Override
  public List<Class<?>> workflows() {
    return List.of(SessionWorkflowImpl.class, ReplayWorkflowImpl.class);
  }

  @Override
  public List<Object> activities(Services services) {
    var webhooks = new WebhookClient(new Environment(services.settings().environment()));
    return List.of(new LabelActivitiesImpl(services.database(), webhooks));
  }

  @Override
  public List<Object> modelActivities(Services services, Models models) {
    return List.of(new SessionModelActivitiesImpl(services.database(), models));
  }
}

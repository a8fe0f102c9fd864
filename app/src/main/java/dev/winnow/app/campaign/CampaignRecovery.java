package dev.winnow.app.campaign;

import dev.winnow.app.Services;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.worker.Feature;
import dev.winnow.workflows.session.Due;
import java.util.List;
import java.util.UUID;

/** A campaign's workflows start with a signal or a label, so no list of started runs has them. */
public final class CampaignRecovery implements Feature {
  @Override
  public void resume(Services services) {
    ids(services, "SELECT id FROM campaign WHERE state = 'RUNNING'")
        .forEach(new CampaignService(services)::wake);
    var sessions = new SessionService(services);
    ids(
            services,
            """
            SELECT session_id FROM campaign c JOIN campaign_document d ON d.campaign_id = c.id
            WHERE c.state = 'RUNNING' AND d.state = 'OPEN'
            """)
        .stream()
        .map(sessions::get)
        .filter(recorded -> Due.in(recorded.session()) == Due.MODEL)
        .forEach(recorded -> sessions.start(recorded).close());
  }

  private static List<UUID> ids(Services services, String query) {
    return services
        .database()
        .jdbi()
        .withHandle(handle -> handle.select(query).mapTo(UUID.class).list());
  }
}

package dev.winnow.app.campaign;

import dev.winnow.app.Services;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.worker.Feature;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.DocumentList;

/** A campaign's workflows start with a signal or a label, so no list of started runs has them. */
public final class CampaignRecovery implements Feature {
  @Override
  public void resume(Services services) {
    var campaigns = new CampaignService(services);
    var sessions = new SessionService(services);
    for (Campaign campaign : campaigns.campaigns().list()) {
      if (campaign.state() == Campaign.State.RUNNING) {
        campaigns.wake(campaign.id());
        new DocumentList(services.database(), campaign.id())
            .openSessions()
            .forEach(sessions::resumeIfDue);
      }
    }
  }
}

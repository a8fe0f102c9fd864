package dev.winnow.app.campaign;

import dev.winnow.activities.campaign.CampaignActivitiesImpl;
import dev.winnow.activities.campaign.TrialActivitiesImpl;
import dev.winnow.app.Services;
import dev.winnow.app.worker.Feature;
import dev.winnow.core.model.Models;
import dev.winnow.workflows.campaign.CampaignWorkflowImpl;
import dev.winnow.workflows.campaign.RoundWorkflowImpl;
import java.util.List;

/** The workflows and activities of campaigns. */
public final class CampaignWorkers implements Feature {
  @Override
  public List<Class<?>> workflows() {
    return List.of(CampaignWorkflowImpl.class, RoundWorkflowImpl.class);
  }

  @Override
  public List<Object> activities(Services services) {
    var campaigns = new CampaignService(services);
    return List.of(
        new CampaignActivitiesImpl(
            services.database(),
            (campaign, round) -> campaigns.startRound(campaign, round).close()),
        new CampaignTraining(services));
  }

  @Override
  public List<Object> modelActivities(Services services, Models models) {
    return List.of(new TrialActivitiesImpl(services.database(), models));
  }
}

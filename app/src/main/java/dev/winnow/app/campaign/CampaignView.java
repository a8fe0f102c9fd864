package dev.winnow.app.campaign;

import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.task.Task;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.Statistics;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A campaign as its people see it.
 *
 * @param adapter the hash of the one that new sessions use
 * @param steps of a session, if that is how it ends
 */
public record CampaignView(
    UUID id,
    String name,
    Instant createdAt,
    Campaign.State state,
    Task task,
    String model,
    @Nullable String adapter,
    @Nullable Integer steps,
    CampaignRules rules,
    Campaigns.@Nullable Guidelines guidelines,
    Statistics.DocumentCounts documents,
    Statistics.Tally labels) {
  public static CampaignView of(Database database, Campaign campaign) {
    SessionSettings settings = campaign.settings();
    return database
        .jdbi()
        .withHandle(
            handle -> {
              var counts = new Statistics(handle, campaign);
              return new CampaignView(
                  campaign.id(),
                  campaign.name(),
                  campaign.createdAt(),
                  campaign.state(),
                  settings.task(),
                  settings.proposer().model().id(),
                  campaign.adapter(),
                  settings.stopRules(1).steps(),
                  campaign.rules(),
                  new Campaigns(database).guidelines(campaign).orElse(null),
                  counts.documents(),
                  counts.total());
            });
  }
}

package dev.winnow.app.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.core.campaign.CampaignRules;
import org.jspecify.annotations.Nullable;

/** New values for a campaign's rules. What is null stays as it is. */
public record RuleChanges(
    @Nullable Long target,
    @Nullable Double overlap,
    @Nullable Integer opinions,
    @Nullable Double goldShare,
    @Nullable Integer retrainEvery,
    @Nullable Integer leaseMinutes) {
  public CampaignRules applyTo(CampaignRules rules) {
    return new CampaignRules(
        requireNonNullElse(target, rules.target()), requireNonNullElse(overlap, rules.overlap()),
        requireNonNullElse(opinions, rules.opinions()),
            requireNonNullElse(goldShare, rules.goldShare()),
        requireNonNullElse(retrainEvery, rules.retrainEvery()),
            requireNonNullElse(leaseMinutes, rules.leaseMinutes()));
  }
}

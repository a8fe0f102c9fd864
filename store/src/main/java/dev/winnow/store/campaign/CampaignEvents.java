package dev.winnow.store.campaign;

import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.campaign.Ranking;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.store.record.EventType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The events of a campaign's own stream, and those that it adds to its sessions, off their paths.
 */
final class CampaignEvents {
  record Created(String name, SessionSettings settings, CampaignRules rules) {}

  record RulesChanged(CampaignRules rules) {}

  record StateChanged(Campaign.State state) {}

  record GuidelinesWritten(int version, String text) {}

  record Imported(long added, long duplicates) {}

  record Assigned(String person, Map<String, String> metadata) {}

  record Retried(int documents) {}

  record RoundChanged(
      int round, Round.State state, @Nullable String candidate, @Nullable Ranking trial) {}

  record Opined(Label label, boolean gold) {}

  record Ruled(Label label, boolean gold, Decision.@Nullable Edit correction) {}

  record Passed() {}

  static final EventType<Created> CREATED =
      EventType.of("campaign-created", Created.class, "rules");
  static final EventType<RulesChanged> RULES_CHANGED =
      EventType.of("rules-changed", RulesChanged.class, "rules");
  static final EventType<StateChanged> STATE_CHANGED =
      EventType.of("state-changed", StateChanged.class, "state");
  static final EventType<GuidelinesWritten> GUIDELINES =
      EventType.of("guidelines-written", GuidelinesWritten.class, "version");
  static final EventType<Imported> IMPORTED =
      EventType.of("imported", Imported.class, "added", "duplicates");
  static final EventType<Assigned> ASSIGNED = EventType.of("assigned", Assigned.class, "person");
  static final EventType<Retried> RETRIED = EventType.of("retried", Retried.class, "documents");
  static final EventType<RoundChanged> ROUND_CHANGED =
      EventType.of("round-changed", RoundChanged.class, "round", "state", "candidate", "trial");
  static final EventType<Opined> OPINED = EventType.of("opined", Opined.class, "label", "gold");
  static final EventType<Ruled> RULED = EventType.of("ruled", Ruled.class, "label", "gold");
  static final EventType<Passed> PASSED = EventType.of("passed", Passed.class);

  private CampaignEvents() {}
}

package dev.winnow.store.campaign;

import dev.winnow.core.BadInputException;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.SessionSettings;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A task, a set of documents and a team.
 *
 * @param settings those that it began with; {@link #sessionSettings} has the adapter of today
 * @param guidelines the latest version, or 0
 */
public record Campaign(
    UUID id,
    String name,
    Instant createdAt,
    State state,
    SessionSettings settings,
    CampaignRules rules,
    int guidelines,
    @Nullable String adapter,
    long documents) {
  /** Whether work is handed out. */
  public enum State {
    RUNNING,
    /** Whoever holds a document may finish it. */
    PAUSED,
    /** For good. It can still be reviewed and exported. */
    CLOSED
  }

  public SessionSettings sessionSettings() {
    return settings.withProposerAdapter(adapter);
  }

  public void requireOpen() {
    if (state == State.CLOSED) {
      throw new BadInputException(
          "The campaign %s is closed. Create another to go on.".formatted(name));
    }
  }
}

package dev.winnow.store.campaign;

import dev.winnow.core.campaign.Ranking;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One try at a better adapter for a campaign.
 *
 * @param labels the campaign's labels when it started
 * @param training the training run, once there is one
 * @param baseline the adapter that was in use; null for the model alone
 */
public record Round(
    int number,
    State state,
    Instant startedAt,
    long labels,
    @Nullable UUID training,
    @Nullable String baseline,
    @Nullable String candidate,
    @Nullable Ranking trial,
    @Nullable String error) {
  /** What came of a round. */
  public enum State {
    /** It is being trained or tested. */
    TRAINING,
    PROMOTED,
    NOT_BETTER,
    ROLLED_BACK,
    FAILED
  }
}

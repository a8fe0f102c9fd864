package dev.winnow.core.summary;

import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Tuning;
import java.util.List;
import java.util.UUID;

/** Lets runs that differ only in what follows the candidates be compared on the very same ones. */
public final class SharedCandidates {
  /** Says in a run's record where the prompts of its candidates are. */
  record Taken(UUID from) {}

  private SharedCandidates() {}

  /** Whether, of one meeting, the donor writes the candidates that the other plan would. */
  public static boolean serves(Plan donor, Plan other) {
    return drafting(donor).equals(drafting(other))
        && donor.settings().candidates() >= other.settings().candidates();
  }

  /** Copies a finished run's segments and first candidates, unless the other has begun its own. */
  public static void copy(UUID id, StoredRun donor, StoredRun other) {
    if (other.outline().isPresent()) {
      return;
    }
    StoredRun unreviewed = donor.after(0);
    int count = other.plan().settings().candidates();
    other.log().add("candidates", new Taken(id), List.of());
    for (Segment segment : unreviewed.segments()) {
      Draft draft = unreviewed.draft(segment);
      var first =
          new Draft(
              draft.candidates().stream().limit(count).toList(),
              draft.items(),
              draft.rejectedItems());
      other.log().add(StoredRun.segmentKey(segment.index()), segment, List.of());
      other.log().add(other.draftKey(segment), first, List.of());
    }
    other.log().add(StoredRun.OUTLINE, unreviewed.outline().orElseThrow(), List.of());
  }

  /** The plan's model and settings, less those that only the search and the refining read. */
  private static List<Object> drafting(Plan plan) {
    SummarySettings own = plan.settings();
    Tuning tuning = own.tuning();
    return List.of(
        plan.model(),
        new SummarySettings(
            own.method() == Method.WHOLE ? Method.WHOLE : Method.S3,
            own.query(),
            own.words(),
            own.minutes(),
            true,
            own.seed(),
            new Tuning(
                tuning.reward(), 1, 1, tuning.segment(), tuning.overlap(), tuning.temperature())));
  }
}

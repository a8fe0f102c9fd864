package dev.winnow.core.session;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A person's label or undo on its way to the record. It holds no text and no name.
 *
 * @param key makes it safe to send again
 * @param step the {@link Step#id} that it is about
 * @param person the hash that stands for the person in the record
 * @param label GOOD or BAD; null takes back the step's label and all that followed
 * @param edited whether an edit waits in the database under the same key
 */
public record Submission(
    UUID key, int step, UUID lease, String person, @Nullable Label label, boolean edited) {
  /** What became of a submission. Only the first changed anything. */
  public enum Receipt {
    COMMITTED,
    /** It had been committed before. */
    DUPLICATE,
    /** The step is not the one that waits for a label, or has no label to take back. */
    STALE_STEP,
    /** The person does not hold the session by this lease. */
    STALE_LEASE,
    /** Its key belongs to another submission. */
    KEY_REUSED;

    public boolean accepted() {
      return this == COMMITTED || this == DUPLICATE;
    }
  }

  public Submission {
    checkArgument(label != Label.REPEATED, "a person labels GOOD or BAD");
  }
}

package dev.winnow.core.session;

import dev.winnow.core.BadInputException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a person did, on its way to the record. It holds no text and no name.
 *
 * @param key makes it safe to send again
 * @param step the {@link Step#id} that it is about; 0 when an item is added
 * @param person the hash that stands for the person in the record
 * @param reason its index among the task's reasons
 * @param edited whether an edit or an added item waits in the database under the same key
 */
public record Submission(
    UUID key,
    Action action,
    int step,
    UUID lease,
    String person,
    @Nullable Integer reason,
    boolean edited) {
  /** What a person can do in a session. */
  public enum Action {
    GOOD,
    BAD,
    SKIP,
    /** Gives an item that the model missed. */
    ADD,
    /** Takes back a step's label and all that followed. */
    UNDO;

    /** The action that labels the waiting item so. */
    public static Action giving(Label label) {
      return switch (label) {
        case GOOD -> GOOD;
        case BAD -> BAD;
        case SKIPPED -> SKIP;
        case REPEATED -> throw new BadInputException("A label must be GOOD, BAD or SKIPPED.");
      };
    }

    /** The label that it gives. */
    public Label label() {
      return switch (this) {
        case GOOD, ADD -> Label.GOOD;
        case BAD -> Label.BAD;
        case SKIP -> Label.SKIPPED;
        case UNDO -> throw new IllegalStateException("An undo gives no label");
      };
    }
  }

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
    KEY_REUSED,
    /** The added item is accepted already, or is the one that waits. */
    ALREADY_LISTED;

    public boolean accepted() {
      return this == COMMITTED || this == DUPLICATE;
    }
  }
}

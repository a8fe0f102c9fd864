package dev.winnow.app.session;

import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Submission.Action;
import dev.winnow.core.task.Task;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a person does in a session.
 *
 * @param key the client's own, the same for each try
 * @param step the waiting one, or for an undo the one to go back to; none when an item is added
 * @param edit the added item, or what takes the place of the model's item and content
 * @param reason one of the task's, for this label
 */
public record Answer(
    UUID key,
    Action action,
    @Nullable Integer step,
    Decision.@Nullable Edit edit,
    @Nullable String reason) {
  public Answer {
    boolean verdict = action == Action.GOOD || action == Action.BAD;
    if (action == Action.ADD ? edit == null || step != null : step == null) {
      throw new BadInputException(
          "ADD takes an 'edit' and no 'step'. Every other action needs its 'step'.");
    } else if (!verdict && (reason != null || (edit != null && action != Action.ADD))) {
      throw new BadInputException("Only GOOD and BAD can have a reason or change the item.");
    }
  }

  /** The reason's index among the task's. */
  @Nullable Integer reasonIn(Task task) {
    if (reason == null) {
      return null;
    }
    int index =
        reason.isBlank() ? -1 : task.reasons().indexOf(new Task.Reason(action.label(), reason));
    if (index < 0) {
      throw new BadInputException(
          "The task has no such reason for %s. Choose one of its 'reasons'.".formatted(action));
    }
    return index;
  }
}

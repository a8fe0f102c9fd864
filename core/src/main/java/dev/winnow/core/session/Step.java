package dev.winnow.core.session;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An item with its label.
 *
 * @param id the place of the item's event in the session's record. No other step ever has it.
 * @param decision null while the item waits for its label
 */
public record Step(int id, Generated generated, @Nullable Decision decision) {
  /** The labeled item as it joins the history, after any edit. */
  public Line line() {
    Decision decided = requireNonNull(decision, "the step has no label yet");
    Decision.Edit edit = decided.edit();
    return edit == null
        ? new Line(decided.label(), generated.item(), generated.content(), decided.reason())
        : new Line(decided.label(), edit.item(), edit.content(), decided.reason());
  }

  public Origin origin() {
    if (Decision.ADDED.equals(decision)) {
      return Origin.ADDED;
    }
    return decision == null || decision.edit() == null ? Origin.MODEL : Origin.EDITED;
  }
}

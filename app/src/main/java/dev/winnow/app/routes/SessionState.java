package dev.winnow.app.routes;

import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Origin;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Span;
import dev.winnow.core.session.Spans;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Stop;
import dev.winnow.core.session.Window;
import dev.winnow.store.session.RecordedSession;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The part of a session that changes. With neither {@code pending} nor {@code stop}, the next item
 * is still due.
 *
 * @param position grows with each change, so that a client can drop an older reply
 * @param history the labeled steps, after any edits
 * @param pending the item that waits for its label
 * @param run given when a wait for the next item ended without one
 */
public record SessionState(
    int position,
    List<ShownStep> history,
    @Nullable ShownStep pending,
    @Nullable Stop stop,
    @Nullable RunState run) {

  /**
   * An item as a person sees it.
   *
   * @param step what a label or an undo names
   * @param span where the window has the item, or after an edit the text
   * @param window the part of the text that the model read
   * @param reason the task's reason or grade that came with the label
   */
  public record ShownStep(
      int step,
      String item,
      @Nullable String content,
      @Nullable Span span,
      Span window,
      @Nullable Label label,
      @Nullable String reason,
      Origin origin,
      boolean edited) {
    static ShownStep of(String text, Step step) {
      Decision decision = step.decision();
      Line line = decision == null ? null : step.line();
      String item = line == null ? step.generated().item() : line.item();
      boolean edited = decision != null && decision.edit() != null;
      Window window = step.generated().window();
      return new ShownStep(
          step.id(),
          item,
          line == null ? step.generated().content() : line.content(),
          find(text, window, item)
              .or(() -> edited ? find(text, new Window(0, text.length()), item) : Optional.empty())
              .orElse(null),
          Span.of(text, window.start(), window.end()),
          line == null ? null : line.label(),
          line == null ? null : line.reason(),
          step.origin(),
          edited);
    }

    private static Optional<Span> find(String text, Window within, String item) {
      return Spans.find(within.of(text), item)
          .map(
              match -> Span.of(text, within.start() + match.start(), within.start() + match.end()));
    }
  }

  public static SessionState of(RecordedSession recorded, @Nullable RunState run) {
    Session session = recorded.session();
    String text = session.document().text();
    return new SessionState(
        recorded.length(),
        session.labeled().stream().map(step -> ShownStep.of(text, step)).toList(),
        session.pending().map(step -> ShownStep.of(text, step)).orElse(null),
        session.stop(),
        run);
  }
}

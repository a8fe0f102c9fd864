package dev.winnow.app.session;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Step;
import dev.winnow.store.session.RecordedSession;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A session's labeled steps: a line of {@code suggest --json}.
 *
 * @param id the document's
 * @param stop the rule that ended it, or else {@code paused} or {@code failed}
 */
public record SessionResult(
    String id,
    UUID session,
    String stop,
    List<Item> steps,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String error) {
  /** A labeled item. After an edit, the log-probability is still that of the model's own item. */
  public record Item(String item, Label label, double logProb, @Nullable String content) {
    static Item of(Step step) {
      Line line = step.line();
      return new Item(line.item(), line.label(), step.generated().logProb(), line.content());
    }
  }

  public static SessionResult of(RecordedSession recorded, @Nullable String error) {
    Session session = recorded.session();
    String unfinished = error == null ? "paused" : "failed";
    return new SessionResult(
        session.document().id(),
        recorded.id(),
        session.stop() == null ? unfinished : session.stop().toString(),
        session.labeled().stream().map(Item::of).toList(),
        error);
  }
}

package dev.winnow.store.session;

import dev.winnow.core.model.ModelRef;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generated;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Stop;
import dev.winnow.store.record.EventType;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The events of a session's stream. A step's id is the sequence of its {@link #GENERATED}. */
public final class SessionEvents {
  /** The kind of a session's stream. */
  public static final String KIND = "session";

  /** The first event. The model and adapter stand apart from the settings to outlive erasure. */
  public record Started(
      ModelRef model,
      @Nullable String adapter,
      @Nullable UUID campaign,
      SessionSettings settings) {}

  /** A label, with the lease that it was given under if a person gave it. */
  public record Labeled(
      int step,
      Label label,
      @Nullable String labeler,
      Map<String, Double> scores,
      @Nullable UUID lease,
      Decision.@Nullable Edit edit,
      @Nullable String reason) {
    static Labeled of(int step, Decision decision, @Nullable UUID lease) {
      return new Labeled(
          step,
          decision.label(),
          decision.labeler(),
          decision.scores(),
          lease,
          decision.edit(),
          decision.reason());
    }

    public Decision decision() {
      return new Decision(label, labeler, edit, scores, reason);
    }
  }

  /** An item that a person gave. It is a step, whose id is this event's sequence. */
  public record Added(Decision.Edit item, UUID lease) {}

  /** A remark, off the path, on the step that is its parent. */
  public record Commented(String text) {}

  /** Moves the head back to a step, whose item then waits for a label again. */
  public record Undone(int step, UUID lease) {}

  /** A person took the session. It is off the path. */
  public record Leased(UUID lease) {}

  /** The end, until an undo. */
  public record Finished(Stop stop) {}

  public static final EventType<Started> STARTED =
      EventType.of("session-started", Started.class, "model", "adapter", "campaign");
  public static final EventType<Generated> GENERATED =
      EventType.of("generated", Generated.class, "window", "logProb", "repeat", "dropped", "seed");
  public static final EventType<Labeled> LABELED =
      EventType.of("labeled", Labeled.class, "step", "label", "labeler", "scores", "lease");
  public static final EventType<Added> ADDED = EventType.of("added", Added.class, "lease");
  public static final EventType<Commented> COMMENTED = EventType.of("commented", Commented.class);
  public static final EventType<Undone> UNDONE =
      EventType.of("undone", Undone.class, "step", "lease");
  public static final EventType<Leased> LEASED = EventType.of("leased", Leased.class, "lease");
  public static final EventType<Finished> FINISHED =
      EventType.of("session-finished", Finished.class, "stop");

  private SessionEvents() {}
}

package dev.winnow.app.session;

import static dev.winnow.store.session.SessionEvents.GENERATED;
import static dev.winnow.store.session.SessionEvents.LABELED;
import static java.util.stream.Collectors.toSet;

import dev.winnow.app.Services;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.Proposal.Candidate;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generated;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Stop;
import dev.winnow.core.session.Window;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionEvents;
import dev.winnow.store.session.SessionStore;
import dev.winnow.workflows.session.ReplayWorkflow;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the record behind a session's steps, and checks it against the model. Thread-safe. */
public final class SessionAudit {
  /** Rounding in bf16 differs from batch to batch; the engine keeps within half of this. */
  private static final double TOLERANCE_A_TOKEN = 0.1;

  private static final double TOLERANCE_A_STEP = 0.2;

  /**
   * The record of a session.
   *
   * @param steps the path to the head; the last may still wait for its label
   * @param undone the labels that were taken back, and the items that were left without one
   */
  public record Trail(
      UUID session,
      String id,
      @Nullable Stop stop,
      SessionSettings settings,
      List<Entry> steps,
      List<Entry> undone) {}

  /**
   * The record of a step. The item and content are the model's own.
   *
   * @param labeler the kind of labeler
   * @param by the person or program
   * @param edit what a person put in their place
   */
  public record Entry(
      int step,
      String prompt,
      String completion,
      double logProb,
      String item,
      @Nullable String content,
      @Nullable Label label,
      @Nullable String labeler,
      @Nullable String by,
      Instant at,
      Decision.@Nullable Edit edit,
      @Nullable String reason,
      Map<String, Double> scores,
      String model,
      String revision,
      @Nullable String adapter,
      Decoding decoding,
      long seed,
      Window window,
      Generated.Dropped dropped,
      List<Candidate> candidates) {}

  /** A session's log-probabilities, recorded and scored again. */
  public record Replay(UUID session, boolean agrees, List<ReplayWorkflow.Rescored> steps) {}

  private final Services services;
  private final SessionStore sessions;
  private final Events events;

  public SessionAudit(Services services) {
    this.services = services;
    this.sessions = new SessionStore(services.database());
    this.events = new Events(services.database());
  }

  /** Rebuilds every prompt from the record alone, with no model. */
  public Trail show(String idOrPrefix) {
    RecordedSession recorded = sessions.resolve(idOrPrefix);
    SessionSettings settings = recorded.session().settings();
    List<Event> all = events.after(recorded.id(), 0).subList(0, recorded.length());
    Set<Integer> path = Event.path(all).stream().map(Event::sequence).collect(toSet());
    Set<Integer> labeled =
        all.stream()
            .filter(event -> event.is(LABELED))
            .map(event -> event.body(LABELED).step())
            .collect(toSet());
    int pending = recorded.session().pending().map(Step::id).orElse(0);
    List<Entry> steps = new ArrayList<>();
    List<Entry> undone = new ArrayList<>();
    for (Event event : all) {
      List<Entry> branch = path.contains(event.sequence()) ? steps : undone;
      if (event.is(LABELED)) {
        branch.add(entry(recorded, all.get(event.body(LABELED).step() - 1), event));
      } else if (event.is(SessionEvents.ADDED)) {
        branch.add(entry(recorded, event, event));
      } else if (event.is(GENERATED)
          && (!labeled.contains(event.sequence()) || event.sequence() == pending)) {
        branch.add(entry(recorded, event, null));
      }
    }
    String document = recorded.session().document().id();
    return new Trail(recorded.id(), document, recorded.session().stop(), settings, steps, undone);
  }

  /** Has a model worker score every recorded item again, under the session's pinned model. */
  public Replay replay(String idOrPrefix) {
    RecordedSession recorded = sessions.resolve(idOrPrefix);
    UUID id = recorded.id();
    if (recorded.session().settings().method() == Method.ONE_SHOT) {
      throw new BadInputException(
          "Session %s is a one-shot list, whose items have no scores. Use `winnow audit verify`."
              .formatted(id));
    }
    List<ReplayWorkflow.Rescored> steps =
        services
            .runs()
            .start(ReplayWorkflow.class, "replay-" + UUID.randomUUID(), Call.Priority.BATCH, id)
            .result(ReplayWorkflow.Replay.class)
            .steps();
    return new Replay(id, steps.stream().allMatch(SessionAudit::agrees), steps);
  }

  static boolean agrees(ReplayWorkflow.Rescored step) {
    double tolerance = TOLERANCE_A_STEP + TOLERANCE_A_TOKEN * step.tokens();
    return Math.abs(step.recorded() - step.replayed()) <= tolerance;
  }

  private static Generated byHand(Session session, Decision.Edit item) {
    return Generated.byHand(session.windowOf(item.item()), item);
  }

  /** An added item is its own label, and has no prompt. */
  private Entry entry(RecordedSession recorded, Event item, @Nullable Event label) {
    SessionSettings settings = recorded.session().settings();
    boolean added = item.is(SessionEvents.ADDED);
    Generated generated =
        added
            ? byHand(recorded.session(), item.body(SessionEvents.ADDED).item())
            : item.body(GENERATED);
    Decision decision =
        added ? Decision.ADDED : label == null ? null : label.body(LABELED).decision();
    Pinned proposer = settings.proposer();
    return new Entry(
        item.sequence(),
        added ? "" : events.prompt(item).text(),
        generated.completion(),
        generated.logProb(),
        generated.item(),
        generated.content(),
        decision == null ? null : decision.label(),
        decision == null ? null : decision.labeler(),
        label == null ? null : label.actor(),
        (label == null ? item : label).at(),
        decision == null ? null : decision.edit(),
        decision == null ? null : decision.reason(),
        decision == null ? Map.of() : decision.scores(),
        proposer.model().id(),
        proposer.model().revision(),
        proposer.adapter(),
        settings.decoding(),
        generated.seed(),
        generated.window(),
        generated.dropped(),
        generated.candidates());
  }
}

package dev.winnow.activities.session;

import static dev.winnow.store.session.SessionEvents.GENERATED;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.model.Together;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generated;
import dev.winnow.core.session.Generator;
import dev.winnow.core.session.Labeler;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Stop;
import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionStore;
import dev.winnow.store.session.SessionWriter;
import dev.winnow.workflows.session.Due;
import dev.winnow.workflows.session.ReplayWorkflow.Rescored;
import dev.winnow.workflows.session.SessionModelActivities;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Runs a session's steps on this worker's models. A step is one transaction. */
public final class SessionModelActivitiesImpl implements SessionModelActivities {
  /** Steps in a row keep their cache warm and cost Temporal nothing, but others need a turn too. */
  private static final int STEPS_A_TURN = 25;

  private final Database database;
  private final SessionStore sessions;
  private final Events events;
  private final Models models;

  // A replay must ask the model itself.
  private final Models forReplay;

  public SessionModelActivitiesImpl(Database database, Models models) {
    this.database = database;
    this.sessions = new SessionStore(database);
    this.events = new Events(database);
    this.models = new RecentAnswers(models);
    this.forReplay = models;
  }

  @Override
  public Due advance(UUID session) {
    RecordedSession state = sessions.load(session);
    for (int step = 0; step < STEPS_A_TURN; step++) {
      Due due = Due.in(state.session());
      RecordedSession before = state;
      if (due == Due.MODEL) {
        state = step(state);
      } else if (due == Due.PERSON) {
        new Preparing(database, models, state).bothAnswers();
        state = sessions.load(session);
      }
      if (due != Due.MODEL && state.head() == before.head()) {
        return due;
      }
    }
    return Due.in(state.session()) == Due.PERSON ? Due.MODEL : Due.in(state.session());
  }

  @Override
  public List<Rescored> rescore(UUID session) {
    Pinned proposer = sessions.load(session).session().settings().proposer();
    List<Event> steps = events.after(session, 0).stream().filter(e -> e.is(GENERATED)).toList();
    return Together.map(steps, step -> rescore(step, proposer));
  }

  /** A label that came while its item was being prepared finds that item now. */
  private RecordedSession step(RecordedSession state) {
    Session session = state.session();
    if (session.settings().labeling() instanceof Labeling.Human && !session.steps().isEmpty()) {
      RecordedSession shown = sessions.extend(state, SessionWriter::showPrepared);
      if (shown.head() != state.head()) {
        return shown;
      }
    }
    return generate(state);
  }

  private RecordedSession generate(RecordedSession state) {
    Optional<Generator.Draft> draft = Generator.next(state.session(), models);
    if (draft.isEmpty()) {
      return sessions.extend(state, writer -> writer.finished(Stop.EXHAUSTED));
    }
    Optional<Decision> decision = decide(state.session(), draft.get().generated());
    return sessions.extend(
        state,
        writer -> {
          writer.generated(draft.get());
          decision.ifPresent(writer::decided);
        });
  }

  /** Empty when the label must come from a person or a webhook. */
  private Optional<Decision> decide(Session session, Generated generated) {
    if (generated.repeat()) {
      return Optional.of(Decision.REPEATED);
    } else if (session.settings().labeling() instanceof Labeling.Program program) {
      Labeler labeler = program.labeler(session.settings().task(), session.document(), models);
      return Optional.of(Decision.of(program, labeler.label(session.suggestion(generated))));
    }
    return Optional.empty();
  }

  private Rescored rescore(Event event, Pinned proposer) {
    Generated generated = event.body(GENERATED);
    Call call = proposer.call(generated.seed(), Call.Priority.BATCH);
    var request = new ScoreRequest(call, events.prompt(event), List.of(generated.completion()));
    Score score = forReplay.get(proposer.model()).score(request).getFirst();
    return new Rescored(
        event.sequence(), generated.logProb(), score.logProb(), score.tokenLogProbs().size());
  }
}

package dev.winnow.store.session;

import static dev.winnow.store.session.SessionEvents.FINISHED;
import static dev.winnow.store.session.SessionEvents.GENERATED;
import static dev.winnow.store.session.SessionEvents.LABELED;
import static dev.winnow.store.session.SessionEvents.UNDONE;

import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generator;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Stop;
import dev.winnow.core.session.Submission;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.NewEvent;
import dev.winnow.store.session.SessionEvents.Finished;
import dev.winnow.store.session.SessionEvents.Labeled;
import dev.winnow.store.session.SessionEvents.Undone;
import java.util.List;
import java.util.Objects;

/** Changes a locked session. All of it commits together. For one thread. */
public final class SessionWriter {
  private static final String WINNOW = "winnow";

  private final Appender appender;
  private RecordedSession state;

  SessionWriter(Appender appender, RecordedSession known) {
    this.appender = appender;
    state = known.after(appender.after(known.length()));
  }

  public void generated(Generator.Draft draft) {
    append(GENERATED.by(WINNOW, draft.generated()).withPrompt(draft.prompt()));
  }

  /** Labels the waiting item for a program, and ends the session if that meets a stop rule. */
  public void decided(Decision decision) {
    String actor = Objects.requireNonNullElse(decision.labeler(), WINNOW);
    int step = session().pending().orElseThrow().id();
    labeled(LABELED.by(actor, Labeled.of(step, decision, null)));
  }

  public void finished(Stop stop) {
    append(FINISHED.by(WINNOW, new Finished(stop)));
  }

  void decided(Decision decision, Submission submission, String person) {
    Labeled labeled = Labeled.of(submission.step(), decision, submission.lease());
    labeled(LABELED.by(person, labeled).withKey(submission.key().toString()));
  }

  void undone(Submission submission, String person) {
    append(
        UNDONE
            .by(person, new Undone(submission.step(), submission.lease()))
            .withKey(submission.key().toString())
            .movingHeadTo(submission.step()));
  }

  Session session() {
    return state.session();
  }

  RecordedSession state() {
    return state;
  }

  Appender appender() {
    return appender;
  }

  private void labeled(NewEvent event) {
    append(event);
    session().ruleMet().ifPresent(this::finished);
  }

  private void append(NewEvent event) {
    state = state.after(List.of(appender.append(event)));
  }
}

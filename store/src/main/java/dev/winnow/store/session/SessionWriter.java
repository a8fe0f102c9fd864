package dev.winnow.store.session;

import static dev.winnow.store.session.SessionEvents.ADDED;
import static dev.winnow.store.session.SessionEvents.FINISHED;
import static dev.winnow.store.session.SessionEvents.GENERATED;
import static dev.winnow.store.session.SessionEvents.LABELED;
import static dev.winnow.store.session.SessionEvents.UNDONE;

import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generator;
import dev.winnow.core.session.Origin;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Stop;
import dev.winnow.core.session.Submission;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.NewEvent;
import dev.winnow.store.session.SessionEvents.Added;
import dev.winnow.store.session.SessionEvents.Finished;
import dev.winnow.store.session.SessionEvents.Labeled;
import dev.winnow.store.session.SessionEvents.Undone;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Changes a locked session, and its campaign's rows. All of it commits together. For one thread.
 */
public final class SessionWriter {
  private static final String WINNOW = SessionStore.WINNOW;

  private final Appender appender;
  private RecordedSession state;

  SessionWriter(Appender appender, RecordedSession known) {
    this.appender = appender;
    state = known.after(appender.after(known.length()));
  }

  public void generated(Generator.Draft draft) {
    append(GENERATED.by(WINNOW, draft.generated()).withPrompt(draft.prompt()));
  }

  /** Makes the item that was prepared for this history the next one, if there is such an item. */
  public void showPrepared() {
    new Drafts(appender.handle(), state.id())
        .take(session())
        .filter(_ -> session().stop() == null)
        .ifPresent(this::generated);
  }

  /** Labels the waiting item for a program, and ends the session if that meets a stop rule. */
  public void decided(Decision decision) {
    String actor = Objects.requireNonNullElse(decision.labeler(), WINNOW);
    int step = session().pending().orElseThrow().id();
    append(LABELED.by(actor, Labeled.of(step, decision, null)));
    session().ruleMet().ifPresent(this::finished);
  }

  public void finished(Stop stop) {
    append(FINISHED.by(WINNOW, new Finished(stop)));
    inCampaign(ItemRows::finished);
  }

  void decided(Decision decision, Submission submission, String person) {
    Labeled labeled = Labeled.of(submission.step(), decision, submission.lease());
    append(LABELED.by(person, labeled).withKey(submission.key().toString()));
    inCampaign(rows -> rows.labeled(submission.person()));
    session().ruleMet().ifPresent(this::finished);
    showPrepared();
  }

  void added(Decision.Edit item, Submission submission, String person) {
    append(
        ADDED.by(person, new Added(item, submission.lease())).withKey(submission.key().toString()));
    inCampaign(rows -> rows.labeled(submission.person()));
  }

  void undone(Submission submission, String person) {
    append(
        UNDONE
            .by(person, new Undone(submission.step(), submission.lease()))
            .withKey(submission.key().toString())
            .movingHeadTo(headBefore(submission.step())));
    inCampaign(ItemRows::undone);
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

  /** Where the head stood just before a step got its label. Items added while it waited stay. */
  private int headBefore(int id) {
    if (session().step(id).orElseThrow().origin() == Origin.ADDED) {
      return appender.after(id - 1).getFirst().parent();
    }
    return session().steps().stream()
        .map(Step::id)
        .takeWhile(earlier -> earlier != id)
        .reduce(id, Math::max);
  }

  private void inCampaign(Consumer<ItemRows> change) {
    if (state.campaign() != null) {
      change.accept(new ItemRows(appender.handle(), state.id(), session()));
    }
  }

  private void append(NewEvent event) {
    state = state.after(List.of(appender.append(event)));
  }
}

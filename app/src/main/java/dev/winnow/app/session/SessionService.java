package dev.winnow.app.session;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.run.Run;
import dev.winnow.app.run.Runs;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Submission;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.core.text.Document;
import dev.winnow.store.campaign.Dispatcher;
import dev.winnow.store.session.Comments;
import dev.winnow.store.session.Leases;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionStore;
import dev.winnow.store.session.Submissions;
import dev.winnow.workflows.session.Due;
import dev.winnow.workflows.session.SessionWorkflow;
import io.temporal.client.UpdateOptions;
import io.temporal.client.WithStartWorkflowOperation;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Feedback sessions, for the CLI and any other interface. Thread-safe. */
public final class SessionService {
  /** A person's right to label a session, until someone else takes it. */
  public record Lease(UUID session, UUID id, String user) {}

  private final Services services;
  private final SessionStore sessions;
  private final Submissions submissions;

  public SessionService(Services services) {
    this.services = services;
    this.sessions = new SessionStore(services.database());
    this.submissions = new Submissions(services.database(), sessions);
  }

  /** Finds the user's session by its run key, or records a new one. No work starts yet. */
  public SessionStore.Opened open(
      String user, Document document, SessionSettings settings, boolean fresh) {
    return sessions.open(user, document, settings, fresh);
  }

  public RecordedSession get(UUID session) {
    return sessions.load(session);
  }

  public RecordedSession resolve(String idOrPrefix) {
    return sessions.resolve(idOrPrefix);
  }

  /** Starts the session's workflow, or attaches to it if it is running. */
  public Run<SessionWorkflow> start(RecordedSession recorded) {
    Call.Priority priority = isByHand(recorded) ? Call.Priority.INTERACTIVE : Call.Priority.BATCH;
    UUID id = recorded.id();
    return services.runs().start(SessionWorkflow.class, SessionWorkflow.id(id), priority, id);
  }

  /** Sets an unfinished session going, and leaves it so. */
  public void resume(RecordedSession recorded) {
    if (recorded.session().stop() == null) {
      start(recorded).close();
    }
  }

  /** Sets a session going if it waits for the model, and not for a label. */
  public void resumeIfDue(UUID session) {
    RecordedSession recorded = get(session);
    if (Due.in(recorded.session()) == Due.MODEL) {
      resume(recorded);
    }
  }

  /** Gives the session to this user. Whoever held it before can label it no more. */
  public Lease lease(String user, UUID session) {
    RecordedSession recorded = get(session);
    if (recorded.campaign() != null) {
      throw new BadInputException(
          "Session %s belongs to a campaign. Use `winnow campaign label`.".formatted(session));
    } else if (!isByHand(recorded)) {
      throw new BadInputException(
          "Session %s is labeled by %s. To label by hand, start one with --labeler human."
              .formatted(session, recorded.session().settings().labeling().name()));
    }
    return new Lease(session, submissions.lease(session, user), user);
  }

  /**
   * Labels the waiting step, and returns once that is committed or refused.
   *
   * @param key the same for each try of one label
   * @param edit what takes the place of the model's item and content, if anything
   */
  public Receipt label(Lease lease, UUID key, int step, Label label, Decision.@Nullable Edit edit) {
    return submit(lease, new Answer(key, Submission.Action.giving(label), step, edit, null));
  }

  /** Takes back a step's label and all that followed. It reopens a finished session. */
  public Receipt undo(Lease lease, UUID key, int step) {
    return submit(lease, new Answer(key, Submission.Action.UNDO, step, null, null));
  }

  /** Notes that the holder is still there. False if the lease is stale. */
  public boolean renew(Lease lease) {
    return submissions
        .person(lease.user())
        .flatMap(
            person ->
                services
                    .database()
                    .jdbi()
                    .withHandle(
                        handle -> new Leases(handle).renew(lease.session(), lease.id(), person)))
        .isPresent();
  }

  /** Gives a session back. With {@code pass} a campaign will not offer it to this person again. */
  public void release(Lease lease, boolean pass) {
    Dispatcher.release(services.database(), lease.session(), lease.id(), lease.user(), pass);
  }

  /** Takes back the session's last label. False if it has none, or the lease is stale. */
  public boolean undoLast(Lease lease) {
    List<Step> undoable = get(lease.session()).session().undoable();
    return !undoable.isEmpty()
        && undo(lease, UUID.randomUUID(), undoable.getLast().id()).accepted();
  }

  /** Records a remark on a step, or with 0 on the document, once for each key. */
  public Comments.Comment comment(String user, UUID session, UUID key, int step, String text) {
    return new Comments(services.database()).add(user, get(session), key, step, text);
  }

  static boolean isByHand(RecordedSession recorded) {
    return recorded.session().settings().labeling() instanceof Labeling.Human;
  }

  /** Returns once the answer is committed or refused. */
  public Receipt submit(Lease lease, Answer answer) {
    Optional<String> person = submissions.person(lease.user());
    if (person.isEmpty()) {
      return Receipt.STALE_LEASE;
    }
    Integer reason = null;
    if (answer.edit() != null || answer.reason() != null) {
      Session session = get(lease.session()).session();
      reason = answer.reasonIn(session.settings().task());
      if (answer.edit() != null) {
        submissions.stage(lease.session(), answer.key(), session.checked(answer.edit()));
      }
    }
    int step = requireNonNullElse(answer.step(), 0);
    return send(
        lease,
        new Submission(
            answer.key(),
            answer.action(),
            step,
            lease.id(),
            person.get(),
            reason,
            answer.edit() != null));
  }

  private Receipt send(Lease lease, Submission submission) {
    WorkflowOptions options =
        Runs.options(SessionWorkflow.id(lease.session()), Call.Priority.INTERACTIVE);
    SessionWorkflow workflow = services.temporal().newWorkflowStub(SessionWorkflow.class, options);
    // With a start, the same call serves a session that is running, paused or finished.
    return WorkflowClient.executeUpdateWithStart(
        workflow::submit,
        submission,
        UpdateOptions.<Receipt>newBuilder().build(),
        new WithStartWorkflowOperation<>(workflow::run, lease.session()));
  }
}

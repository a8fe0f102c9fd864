package dev.winnow.app.routes;

import static dev.winnow.store.people.CampaignRole.ADMIN;
import static dev.winnow.store.people.CampaignRole.ANNOTATOR;
import static dev.winnow.store.people.CampaignRole.REVIEWER;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.session.Answer;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.session.SessionService.Lease;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Submission;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.store.session.Comments;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.workflows.session.Due;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the holder of a session does, be it a lone one or a campaign's. Each route needs the lease,
 * so an annotator reads only what they hold.
 */
public final class LabelingRoutes implements Routes {
  private static final Access HOLDERS =
      new Access.Owner("session", Sets.immutableEnumSet(ADMIN, REVIEWER, ANNOTATOR));
  private static final Duration REPLY_WAIT = Duration.ofSeconds(1);

  record SessionLease(UUID lease, SessionState state) {}

  /**
   * A label for the waiting step.
   *
   * @param key the client's own, the same for each try of this label
   */
  record SessionLabel(UUID lease, UUID key, int step, Label label, Decision.@Nullable Edit edit) {}

  record SessionUndo(UUID lease, UUID key, int step) {}

  /** An {@link Answer} under a lease. */
  record SessionAction(
      UUID lease,
      UUID key,
      Submission.Action action,
      @Nullable Integer step,
      Decision.@Nullable Edit edit,
      @Nullable String reason) {}

  record Heartbeat(UUID lease, @Nullable Integer waitSeconds) {}

  /**
   * The end of a lease.
   *
   * @param pass keeps a campaign's document from coming to the caller again
   */
  record Release(UUID lease, @Nullable Boolean pass) {}

  /** A remark on a step, or with none on the document. */
  record NewComment(UUID lease, UUID key, @Nullable Integer step, String text) {}

  private final Services services;
  private final Supplier<SessionService> sessions;

  public LabelingRoutes(Services services) {
    this.services = services;
    this.sessions = Suppliers.memoize(() -> new SessionService(services));
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.post("/sessions/{session}/lease", Access.owner("session"))
            .named(
                "leaseSession",
                "Takes the session for labeling, from any other window, and resumes it.")
            .returns(SessionLease.class, this::take),
        Route.post("/sessions/{session}/actions", HOLDERS)
            .named(
                "actInSession",
                "Commits a label, a skip, an added item or an undo. The reply has the next item if that comes within a second.")
            .body(SessionAction.class)
            .returns(SessionState.class, this::act),
        Route.post("/sessions/{session}/labels", HOLDERS)
            .named("labelSession", "Short for the action that gives this label.")
            .body(SessionLabel.class)
            .returns(SessionState.class, this::label),
        Route.post("/sessions/{session}/undo", HOLDERS)
            .named(
                "undoSession", "Short for UNDO: takes back a step's label and all that followed.")
            .body(SessionUndo.class)
            .returns(SessionState.class, this::undo),
        Route.post("/sessions/{session}/heartbeat", HOLDERS)
            .named(
                "keepSession",
                "Keeps the lease, and waits at most 25 seconds for an item or the end. 409 once the lease is gone.")
            .body(Heartbeat.class)
            .returns(SessionState.class, this::keep),
        Route.post("/sessions/{session}/release", HOLDERS)
            .named("releaseSession", "Gives the session back. Safe to repeat.")
            .body(Release.class)
            .returnsNothing(
                call ->
                    sessions
                        .get()
                        .release(
                            lease(call, call.body().lease()),
                            requireNonNullElse(call.body().pass(), false))),
        Route.post("/sessions/{session}/comments", HOLDERS)
            .named("commentOnSession", "Records a remark, which no prompt holds.")
            .body(NewComment.class)
            .returns(Comments.Comment.class, this::comment));
  }

  private SessionLease take(Request<?, ?> call) {
    UUID lease = sessions.get().lease(call.user(), call.id("session")).id();
    RecordedSession recorded = sessions.get().get(call.id("session"));
    sessions.get().resume(recorded);
    return new SessionLease(lease, SessionState.of(recorded, null));
  }

  private SessionState act(Request<?, SessionAction> call) {
    SessionAction given = call.body();
    Lease lease = lease(call, given.lease());
    var answer =
        new Answer(given.key(), given.action(), given.step(), given.edit(), given.reason());
    return reply(lease, sessions.get().submit(lease, answer));
  }

  private SessionState label(Request<?, SessionLabel> call) {
    SessionLabel given = call.body();
    Lease lease = lease(call, given.lease());
    return reply(
        lease, sessions.get().label(lease, given.key(), given.step(), given.label(), given.edit()));
  }

  private SessionState undo(Request<?, SessionUndo> call) {
    SessionUndo given = call.body();
    Lease lease = lease(call, given.lease());
    return reply(lease, sessions.get().undo(lease, given.key(), given.step()));
  }

  private SessionState reply(Lease lease, Receipt receipt) {
    return switch (receipt) {
      case COMMITTED -> settled(lease, REPLY_WAIT);
      // An old key must not show what the session's next holder did.
      case DUPLICATE -> settled(held(lease), REPLY_WAIT);
      case STALE_LEASE -> throw lost();
      case STALE_STEP ->
          throw ApiException.stale("The session has moved on from that step. Read it again.");
      case KEY_REUSED ->
          throw ApiException.stale(
              "That key was used for something else. Make a new one for each action.");
      case ALREADY_LISTED -> throw new BadInputException("The session has that item already.");
    };
  }

  private SessionState keep(Request<?, Heartbeat> call) {
    return settled(
        held(lease(call, call.body().lease())), RunState.patience(call.body().waitSeconds()));
  }

  private Comments.Comment comment(Request<?, NewComment> call) {
    NewComment given = call.body();
    Lease lease = held(lease(call, given.lease()));
    return sessions
        .get()
        .comment(
            lease.user(),
            lease.session(),
            given.key(),
            requireNonNullElse(given.step(), 0),
            given.text());
  }

  private SessionState settled(Lease lease, Duration patience) {
    Supplier<RecordedSession> read = () -> sessions.get().get(lease.session());
    return SessionState.of(
        services
            .database()
            .changes()
            .await(
                lease.session(),
                patience,
                read,
                recorded -> Due.in(recorded.session()) != Due.MODEL),
        null);
  }

  private Lease held(Lease lease) {
    if (!sessions.get().renew(lease)) {
      throw lost();
    }
    return lease;
  }

  private static Lease lease(Request<?, ?> call, UUID lease) {
    return new Lease(call.id("session"), lease, call.user());
  }

  private static ApiException lost() {
    return ApiException.stale("You no longer hold this session. Ask for work, or lease it, again.");
  }
}

package dev.winnow.app.campaign;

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
import dev.winnow.app.routes.SessionState;
import dev.winnow.app.session.Answer;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.session.SessionService.Lease;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Span;
import dev.winnow.core.session.Submission;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.core.text.Document;
import dev.winnow.store.campaign.Offer;
import dev.winnow.store.session.Comments;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.workflows.session.Due;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Labeling. A session's routes serve a lone one and a campaign's alike, and each needs the lease,
 * so an annotator reads only what they hold.
 */
public final class LabelingRoutes implements Routes {
  private static final Access LABELERS = Access.campaign(REVIEWER, ANNOTATOR);
  private static final Access HOLDERS =
      new Access.Owner("session", Sets.immutableEnumSet(ADMIN, REVIEWER, ANNOTATOR));
  private static final int LONGEST_WAIT = 25;
  private static final Duration REPLY_WAIT = Duration.ofSeconds(1);

  /**
   * A request for work.
   *
   * @param waitSeconds for a document that is being made ready; at most 25
   * @param passed offers the documents that the caller passed on, too
   */
  record WorkRequest(@Nullable Integer waitSeconds, @Nullable Boolean passed) {}

  /** Exactly one of the three is given. */
  record Work(
      @Nullable HeldSession session, @Nullable BlindCheck check, Offer.@Nullable None nothing) {}

  record HeldSession(
      UUID id,
      UUID lease,
      String name,
      String text,
      Map<String, String> metadata,
      SessionState state,
      List<Comments.Comment> comments) {}

  /** One item to label without its history. The span counts code points. */
  record BlindCheck(
      UUID id,
      String name,
      String text,
      String item,
      @Nullable String content,
      @Nullable Span span) {}

  /** GOOD, BAD or SKIPPED. */
  record CheckLabel(Label label) {}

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
  private final Supplier<WorkService> work;

  public LabelingRoutes(Services services) {
    this.services = services;
    this.sessions = Suppliers.memoize(() -> new SessionService(services));
    this.work = Suppliers.memoize(() -> new WorkService(services, sessions.get()));
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.post(CampaignRoutes.CAMPAIGN + "/work", LABELERS)
            .named(
                "takeWork",
                "The caller's next session or check, or why there is none. It stays the same until it is done or released.")
            .body(WorkRequest.class)
            .returns(Work.class, this::next),
        Route.post(CampaignRoutes.CAMPAIGN + "/checks/{check}", LABELERS)
            .named("answerCheck", "Labels a check. Safe to repeat.")
            .body(CheckLabel.class)
            .returnsNothing(this::answer),
        Route.post("/sessions/{session}/actions", HOLDERS)
            .named(
                "actInSession",
                "Commits a label, a skip, an added item or an undo. The reply has the next item if that comes within a second.")
            .body(SessionAction.class)
            .returns(SessionState.class, this::act),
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
                    work.get()
                        .release(
                            lease(call, call.body().lease()),
                            requireNonNullElse(call.body().pass(), false))),
        Route.post("/sessions/{session}/comments", HOLDERS)
            .named("commentOnSession", "Records a remark, which no prompt holds.")
            .body(NewComment.class)
            .returns(Comments.Comment.class, this::comment));
  }

  private Work next(Request<?, WorkRequest> call) {
    boolean passed = requireNonNullElse(call.body().passed(), false);
    return switch (work.get()
        .next(call.user(), call.id("campaign"), passed, patience(call.body().waitSeconds()))) {
      case Offer.Held held -> new Work(held(held), null, null);
      case Offer.Check check -> {
        Document document = work.get().document(check);
        yield new Work(
            null,
            new BlindCheck(
                check.id(),
                document.id(),
                document.text(),
                check.item(),
                check.content(),
                check.span()),
            null);
      }
      case Offer.None nothing -> new Work(null, null, nothing);
    };
  }

  private HeldSession held(Offer.Held held) {
    RecordedSession recorded = sessions.get().get(held.session());
    Document document = recorded.session().document();
    return new HeldSession(
        held.session(),
        held.lease(),
        document.id(),
        document.text(),
        document.metadata(),
        SessionState.of(recorded, null),
        new Comments(services.database()).of(held.session()));
  }

  private void answer(Request<?, CheckLabel> call) {
    if (!work.get()
        .answer(call.user(), call.id("campaign"), call.id("check"), call.body().label())) {
      throw ApiException.stale(
          "That check has gone to somebody else, or has another label. Ask for work again.");
    }
  }

  private SessionState act(Request<?, SessionAction> call) {
    SessionAction given = call.body();
    Lease lease = lease(call, given.lease());
    Receipt receipt =
        sessions
            .get()
            .submit(
                lease,
                new Answer(
                    given.key(), given.action(), given.step(), given.edit(), given.reason()));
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
    return settled(held(lease(call, call.body().lease())), patience(call.body().waitSeconds()));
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

  private static Duration patience(@Nullable Integer seconds) {
    return Duration.ofSeconds(
        Math.clamp(requireNonNullElse(seconds, 0).longValue(), 0, LONGEST_WAIT));
  }

  private static ApiException lost() {
    return ApiException.stale("You no longer hold this session. Ask for work, or lease it, again.");
  }
}

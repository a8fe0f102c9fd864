package dev.winnow.app.campaign;

import static dev.winnow.store.people.CampaignRole.ANNOTATOR;
import static dev.winnow.store.people.CampaignRole.REVIEWER;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.routes.RunState;
import dev.winnow.app.routes.SessionState;
import dev.winnow.app.session.SessionService;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Span;
import dev.winnow.core.text.Document;
import dev.winnow.store.campaign.Offer;
import dev.winnow.store.session.Comments;
import dev.winnow.store.session.RecordedSession;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a campaign's labelers get their work, and answer checks. */
public final class WorkRoutes implements Routes {
  private static final Access LABELERS = Access.campaign(REVIEWER, ANNOTATOR);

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

  private final Services services;
  private final Supplier<SessionService> sessions;
  private final Supplier<WorkService> work;

  public WorkRoutes(Services services) {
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
            .returnsNothing(this::answer));
  }

  private Work next(Request<?, WorkRequest> call) {
    boolean passed = requireNonNullElse(call.body().passed(), false);
    return switch (work.get()
        .next(
            call.user(),
            call.id("campaign"),
            passed,
            RunState.patience(call.body().waitSeconds()))) {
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
}

package dev.winnow.app.routes;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Upload;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.session.SessionOptions;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.app.session.SessionService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Stop;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.store.audit.Listing;
import dev.winnow.store.record.Streams;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionEvents;
import dev.winnow.workflows.session.SessionWorkflow;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A person's own sessions, outside any campaign. */
public final class SessionRoutes implements Routes {
  private static final int MOST_DOCUMENTS = 100;
  private static final Duration REPLY_WAIT = Duration.ofSeconds(1);
  private static final Access OWNER = Access.owner("session");

  /**
   * What is null takes its default.
   *
   * @param task a built-in task's name, or the text of a task file
   * @param labeler by default the caller
   * @param fresh starts anew even if the caller has the same session already
   * @param firstOnly takes only a file's first document, to try a task
   */
  record SessionChoices(
      @Nullable String task,
      @Nullable String labeler,
      @Nullable Integer steps,
      @Nullable String model,
      @Nullable String adapter,
      @Nullable Long seed,
      @Nullable Boolean fresh,
      @Nullable String textColumn,
      @Nullable Boolean firstOnly) {}

  record PastedText(String text, @Nullable String name, @Nullable SessionChoices options) {}

  record ListedSession(
      UUID id,
      String name,
      String task,
      Instant createdAt,
      int labeled,
      long good,
      @Nullable Stop stop) {}

  record SessionPage(
      UUID id,
      String name,
      String text,
      Task task,
      String model,
      @Nullable String adapter,
      String labeler,
      SessionState state) {}

  record SessionLease(UUID lease, SessionState state) {}

  /**
   * A label for the waiting step.
   *
   * @param key the client's own, the same for each try of this label
   */
  record SessionLabel(UUID lease, UUID key, int step, Label label, Decision.@Nullable Edit edit) {}

  record SessionUndo(UUID lease, UUID key, int step) {}

  record SessionWait(@Nullable Integer waitSeconds) {}

  private final Services services;
  private final Supplier<SessionService> sessions;

  public SessionRoutes(Services services) {
    this.services = services;
    this.sessions = Suppliers.memoize(() -> new SessionService(services));
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/sessions", Access.SIGNED_IN)
            .named("listSessions", "The caller's sessions, newest first.")
            .query(Listing.Page.class)
            .returnsList(ListedSession.class, this::list),
        Route.post("/sessions", Access.SIGNED_IN)
            .named("createSession", "Starts a session on a text, or finds the same one.")
            .body(PastedText.class)
            .returns(SessionPage.class, this::paste),
        Route.post("/session-files", Access.SIGNED_IN)
            .named("uploadSessions", "Starts a session on each document of a file.")
            .query(SessionChoices.class)
            .body(Upload.class)
            .returnsList(ListedSession.class, this::upload),
        Route.get("/sessions/{session}", OWNER)
            .named("getSession", "A session with its text.")
            .returns(SessionPage.class, call -> page(sessions.get().get(call.id("session")))),
        Route.get("/sessions/{session}/state", OWNER)
            .named(
                "getSessionState",
                "Waits, at most 25 seconds, until an item waits for a person or the session ends.")
            .query(SessionWait.class)
            .returns(
                SessionState.class, call -> await(call.id("session"), call.query().waitSeconds())),
        Route.post("/sessions/{session}/resume", OWNER)
            .named("resumeSession", "Sets a stopped or failed session going again.")
            .returnsNothing(call -> start(sessions.get().get(call.id("session")))),
        Route.post("/sessions/{session}/lease", OWNER)
            .named(
                "leaseSession",
                "Takes the session for labeling, from any other window, and resumes it.")
            .returns(SessionLease.class, this::lease),
        Route.post("/sessions/{session}/labels", OWNER)
            .named(
                "labelSession",
                "Commits a label. The reply has the next item if that comes within a second.")
            .body(SessionLabel.class)
            .returns(SessionState.class, this::label),
        Route.post("/sessions/{session}/undo", OWNER)
            .named("undoSession", "Takes back a step's label and all that followed.")
            .body(SessionUndo.class)
            .returns(SessionState.class, this::undo));
  }

  private List<ListedSession> list(Request<Listing.Page, ?> call) {
    return new Listing(services.database())
        .owned(call.account(), SessionEvents.KIND, call.query()).stream()
            .map(stream -> listed(sessions.get().get(stream.id()), stream.createdAt()))
            .toList();
  }

  private SessionPage paste(Request<?, PastedText> call) {
    PastedText pasted = call.body();
    if (pasted.text().isBlank()) {
      throw new BadInputException("The text is empty. Paste some.");
    }
    var document =
        new Document(
            requireNonNullElse(pasted.name(), "pasted text"), pasted.text(), List.of(), Map.of());
    var defaults = new SessionChoices(null, null, null, null, null, null, null, null, null);
    return page(
        open(call, requireNonNullElse(pasted.options(), defaults), List.of(document)).getFirst());
  }

  private List<ListedSession> upload(Request<SessionChoices, Upload> call) {
    List<Document> documents;
    try (Stream<Document> read =
        Documents.read(
            call.body().file(), new ReadOptions(call.query().textColumn(), null, null))) {
      boolean firstOnly = requireNonNullElse(call.query().firstOnly(), false);
      documents = read.limit(firstOnly ? 1 : MOST_DOCUMENTS + 1).toList();
    }
    if (documents.size() > MOST_DOCUMENTS) {
      throw new BadInputException(
          "The file has over %d documents. Make a campaign of them.".formatted(MOST_DOCUMENTS));
    }
    var streams = new Streams(services.database());
    return open(call, call.query(), documents).stream()
        .map(recorded -> listed(recorded, streams.get(recorded.id()).createdAt()))
        .toList();
  }

  private List<RecordedSession> open(
      Request<?, ?> call, SessionChoices choices, List<Document> documents) {
    SessionOptions options = options(choices);
    ModelService models = Choices.models(services);
    Choices.check(call, options, models);
    boolean fresh = requireNonNullElse(choices.fresh(), false);
    List<RecordedSession> opened =
        new SessionPlanner(services, models)
            .plan(options, documents, true).stream()
                .map(
                    plan ->
                        sessions
                            .get()
                            .open(call.user(), plan.document(), plan.settings(), fresh)
                            .recorded())
                .toList();
    opened.forEach(this::start);
    return opened;
  }

  private static SessionOptions options(SessionChoices choices) {
    Integer steps = choices.steps();
    if (steps != null && steps < 1) {
      throw new BadInputException("'steps' is %d. Give 1 or more.".formatted(steps));
    }
    return new SessionOptions(
        Choices.task(requireNonNullElse(choices.task(), "keywords")),
        Method.FEEDBACK,
        requireNonNullElse(choices.labeler(), "human"),
        steps == null ? null : new StopRules(steps, null, null),
        null,
        choices.model(),
        choices.adapter(),
        requireNonNullElse(choices.seed(), 0L));
  }

  private void start(RecordedSession recorded) {
    if (recorded.session().stop() == null) {
      sessions.get().start(recorded).close();
    }
  }

  private SessionLease lease(Request<?, ?> call) {
    UUID lease = sessions.get().lease(call.user(), call.id("session")).id();
    RecordedSession recorded = sessions.get().get(call.id("session"));
    start(recorded);
    return new SessionLease(lease, SessionState.of(recorded, null));
  }

  private SessionState label(Request<?, SessionLabel> call) {
    SessionLabel given = call.body();
    var lease = new SessionService.Lease(call.id("session"), given.lease(), call.user());
    return next(
        lease.session(),
        sessions.get().label(lease, given.key(), given.step(), given.label(), given.edit()));
  }

  private SessionState undo(Request<?, SessionUndo> call) {
    SessionUndo given = call.body();
    var lease = new SessionService.Lease(call.id("session"), given.lease(), call.user());
    return next(lease.session(), sessions.get().undo(lease, given.key(), given.step()));
  }

  private SessionState next(UUID session, Receipt receipt) {
    if (!receipt.accepted()) {
      throw ApiException.stale(
          switch (receipt) {
            case STALE_LEASE -> "The session was opened elsewhere. Lease it again.";
            case KEY_REUSED ->
                "That key was used for something else. Make a new one for each label.";
            default -> "The session has moved on from that step. Read it again.";
          });
    }
    return SessionState.of(
        services
            .database()
            .changes()
            .await(
                session, REPLY_WAIT, () -> sessions.get().get(session), SessionRoutes::isSettled),
        null);
  }

  private SessionState await(UUID session, @Nullable Integer seconds) {
    String workflow = SessionWorkflow.id(session);
    RecordedSession recorded =
        RunState.await(
            services,
            session,
            workflow,
            seconds,
            () -> sessions.get().get(session),
            SessionRoutes::isSettled);
    if (isSettled(recorded)) {
      return SessionState.of(recorded, null);
    }
    // Read in this order, a session that has just finished is not shown as stopped.
    RunState run = RunState.of(services, workflow);
    RecordedSession latest = sessions.get().get(session);
    return SessionState.of(latest, isSettled(latest) ? null : run);
  }

  private static boolean isSettled(RecordedSession recorded) {
    Session session = recorded.session();
    return session.stop() != null
        || (session.pending().isPresent()
            && session.settings().labeling() instanceof Labeling.Human);
  }

  private static SessionPage page(RecordedSession recorded) {
    Document document = recorded.session().document();
    SessionSettings settings = recorded.session().settings();
    return new SessionPage(
        recorded.id(),
        document.id(),
        document.text(),
        settings.task(),
        settings.proposer().model().id(),
        settings.proposer().adapter(),
        settings.labeling().name(),
        SessionState.of(recorded, null));
  }

  private static ListedSession listed(RecordedSession recorded, Instant createdAt) {
    Session session = recorded.session();
    return new ListedSession(
        recorded.id(),
        session.document().id(),
        session.settings().task().name(),
        createdAt,
        session.labeled().size(),
        session.history().stream().filter(line -> line.label() == Label.GOOD).count(),
        session.stop());
  }
}

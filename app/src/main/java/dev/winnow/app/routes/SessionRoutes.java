package dev.winnow.app.routes;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Upload;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.session.SessionOptions;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.app.session.SessionService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Stop;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.store.audit.Listing;
import dev.winnow.store.record.Streams;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionEvents;
import dev.winnow.workflows.session.SessionWorkflow;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts and reads a person's own sessions, outside any campaign. */
public final class SessionRoutes implements Routes {
  private static final int MOST_DOCUMENTS = 100;

  private static final Access OWNER = Access.owner("session");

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
            .named(
                "listSessions",
                "The caller's sessions outside campaigns and evaluations, newest first.")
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
            .returnsNothing(call -> sessions.get().resume(sessions.get().get(call.id("session")))));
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

    return page(
        open(call, requireNonNullElse(pasted.options(), SessionChoices.DEFAULTS), List.of(document))
            .getFirst());
  }

  private List<ListedSession> upload(Request<SessionChoices, Upload> call) {
    List<Document> documents;
    try (Stream<Document> read = Documents.read(call.body().file(), call.query().readOptions())) {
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
    SessionOptions options = choices.options();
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
    opened.forEach(sessions.get()::resume);
    return opened;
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

package dev.winnow.app.routes;

import dev.winnow.app.Services;
import dev.winnow.app.evaluation.EvaluationService;
import dev.winnow.app.evaluation.SessionComparison;
import dev.winnow.app.evaluation.SummaryComparison;
import dev.winnow.app.evaluation.WritingComparison;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Upload;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Report;
import dev.winnow.core.model.Call;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.Questions;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.formats.evaluation.References;
import dev.winnow.store.audit.Listing;
import dev.winnow.store.evaluation.Evaluations;
import dev.winnow.workflows.evaluation.EvaluationWorkflow;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Evaluations and their reports. */
public record EvaluationRoutes(Services services) implements Routes {
  record ListedEvaluation(
      UUID id,
      String title,
      Design.Kind kind,
      String owner,
      @Nullable UUID campaign,
      Instant createdAt,
      Evaluations.Count trials) {}

  /** An evaluation has its report once it has ended, and {@code run} until then. */
  record EvaluationPage(
      UUID id,
      String title,
      Evaluations.Count trials,
      @Nullable Report report,
      @Nullable RunState run) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/evaluations", Access.SIGNED_IN)
            .named("listEvaluations", "The evaluations that the caller may read, newest first.")
            .query(Listing.Page.class)
            .returnsList(ListedEvaluation.class, this::list),
        Route.post("/evaluations", Access.ADMIN)
            .named(
                "startEvaluation",
                "Compares sessions on a labeled file, or goes on with the same evaluation.")
            .query(SessionComparison.class)
            .body(Upload.class)
            .returns(EvaluationPage.class, this::compareSessions),
        Route.post("/summary-evaluations", Access.ADMIN)
            .named(
                "startSummaryEvaluation",
                "Compares ways to summarize a file's meetings, which have reference summaries.")
            .query(SummaryComparison.class)
            .body(Upload.class)
            .returns(EvaluationPage.class, this::compareSummaries),
        Route.post("/writing-evaluations", Access.ADMIN)
            .named(
                "startWritingEvaluation",
                "Compares written questions, or answers, with a file's references.")
            .query(WritingComparison.class)
            .body(Upload.class)
            .returns(EvaluationPage.class, this::compareWriting),
        Route.get("/evaluations/{evaluation}", Access.reader("evaluation"))
            .named(
                "getEvaluation",
                "An evaluation's progress, and then its means with their intervals.")
            .returns(EvaluationPage.class, call -> page(call.id("evaluation"))),
        Route.post("/evaluations/{evaluation}/resume", Access.owner("evaluation"))
            .named("resumeEvaluation", "Sets a stopped or failed evaluation going again.")
            .returnsNothing(call -> resume(call.id("evaluation"))));
  }

  private List<ListedEvaluation> list(Request<Listing.Page, ?> call) {
    return new Listing(services.database())
        .readable(call.account(), Evaluations.KIND, null, call.query()).stream()
            .filter(stream -> stream.events() > 0)
            .map(
                stream -> {
                  Design design = store().design(stream.id());
                  return new ListedEvaluation(
                      stream.id(),
                      design.title(),
                      design.kind(),
                      stream.owner(),
                      stream.campaign(),
                      stream.createdAt(),
                      store().count(stream.id()));
                })
            .toList();
  }

  private EvaluationPage compareSessions(Request<SessionComparison, Upload> call) {
    var task = Choices.task(call.query().taskOrDefault());
    Path file = call.body().file();
    List<Document> documents;
    try (var read = Documents.read(file, ReadOptions.DEFAULT)) {
      documents = read.limit(EvaluationService.MOST_TRIALS + 1).toList();
    }
    var planner = new SessionPlanner(services, Choices.models(services));
    var planned = call.query().plan(planner, task, title(task.name(), file), documents);
    return start(new EvaluationService(services).record(call.user(), planned, documents));
  }

  private EvaluationPage compareSummaries(Request<SummaryComparison, Upload> call) {
    Path file = call.body().file();
    return start(
        call.query()
            .plan(
                services,
                Choices.models(services),
                call.user(),
                false,
                title("summaries", file),
                References.read(file))
            .record(services, call.user()));
  }

  private EvaluationPage compareWriting(Request<WritingComparison, Upload> call) {
    WritingComparison asked = call.query();
    var task = Choices.task(asked.taskOrDefault());
    Path file = call.body().file();
    return start(
        asked
            .plan(
                services,
                Choices.models(services),
                task,
                title(asked.subject(), file),
                Questions.read(file))
            .record(services, call.user()));
  }

  private static String title(String subject, Path file) {
    return subject + " on " + file.getFileName();
  }

  private EvaluationPage start(UUID id) {
    resume(id);
    return page(id);
  }

  private EvaluationPage page(UUID id) {
    RunState run = RunState.of(services, EvaluationWorkflow.id(id));
    Report report = store().report(id).orElse(null);
    return new EvaluationPage(
        id, store().design(id).title(), store().count(id), report, report == null ? run : null);
  }

  private void resume(UUID id) {
    if (store().report(id).isEmpty()) {
      services
          .runs()
          .start(EvaluationWorkflow.class, EvaluationWorkflow.id(id), Call.Priority.BATCH, id)
          .close();
    }
  }

  private Evaluations store() {
    return new Evaluations(services.database());
  }
}

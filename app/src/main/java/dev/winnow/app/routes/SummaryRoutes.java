package dev.winnow.app.routes;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Download;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Upload;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.run.Run;
import dev.winnow.app.summary.SummaryService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.summary.Meeting;
import dev.winnow.core.summary.Outline;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.Review;
import dev.winnow.core.summary.StoredRun;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.summary.search.Search;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.summary.Languages;
import dev.winnow.formats.summary.SummaryFormat;
import dev.winnow.formats.transcript.Transcripts;
import dev.winnow.store.audit.Copies;
import dev.winnow.store.audit.Listing;
import dev.winnow.store.summary.SummaryStore;
import dev.winnow.workflows.summary.SummaryWorkflow;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A person's own summaries. */
public record SummaryRoutes(Services services) implements Routes {
  private static final int MOST_MEETINGS = 100;
  private static final Duration WORKFLOW_END = Duration.ofSeconds(5);
  private static final Access OWNER = Access.owner("summary");

  /** The options of {@code winnow summarize}. What is null takes its default. */
  record SummaryChoices(
      @Nullable String query,
      @Nullable Integer words,
      @Nullable Boolean minutes,
      @Nullable Boolean check,
      SummarySettings.@Nullable Method method,
      @Nullable String language,
      @Nullable String model,
      @Nullable Long seed,
      @Nullable Boolean fresh) {
    SummarySettings settings() {
      SummarySettings usual = SummarySettings.DEFAULTS;
      return new SummarySettings(
          requireNonNullElse(method, usual.method()),
          query,
          words,
          requireNonNullElse(minutes, usual.minutes()),
          requireNonNullElse(check, usual.check()),
          requireNonNullElse(seed, usual.seed()),
          usual.tuning());
    }
  }

  /** Refining covers the search, the writing and the check. */
  enum SummaryStage {
    SEGMENTING,
    DRAFTING,
    REFINING,
    DONE
  }

  /**
   * How far a run is.
   *
   * @param drafted the segments that have their candidates
   * @param run null once it is done
   */
  record SummaryProgress(
      UUID id,
      String name,
      SummaryStage stage,
      int segments,
      int drafted,
      @Nullable RunState run) {}

  /** With {@code waitSeconds}, the reply comes once the run is past what the client has seen. */
  record SummaryWait(
      @Nullable Integer waitSeconds, @Nullable SummaryStage stage, @Nullable Integer drafted) {}

  record ListedSummary(UUID id, String name, Instant createdAt, boolean finished) {}

  record SummaryVersion(@Nullable Integer version) {}

  record SummaryPage(
      Summary summary,
      List<Turn> turns,
      List<Search.Node> tree,
      List<SummaryStore.Reviewed> history) {}

  /** A review of the version that the person read. */
  record SummaryReview(int version, Review review) {}

  record SummaryFile(SummaryFormat format, @Nullable Integer version) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/summaries", Access.SIGNED_IN)
            .named("listSummaries", "The caller's summaries, newest first.")
            .query(Listing.Page.class)
            .returnsList(ListedSummary.class, this::list),
        Route.post("/summaries", Access.SIGNED_IN)
            .named(
                "uploadSummaries",
                "Starts a summary of each meeting in a file, or finds the same one.")
            .query(SummaryChoices.class)
            .body(Upload.class)
            .returnsList(SummaryProgress.class, this::upload),
        Route.get("/summaries/{summary}/progress", OWNER)
            .named(
                "getSummaryProgress",
                "The stage; with waitSeconds, once it or 'drafted' differs from those given.")
            .query(SummaryWait.class)
            .returns(SummaryProgress.class, call -> await(call.id("summary"), call.query())),
        Route.post("/summaries/{summary}/resume", OWNER)
            .named("resumeSummary", "Sets a stopped or failed summary going again.")
            .returns(SummaryProgress.class, call -> resume(call.user(), call.id("summary"))),
        Route.get("/summaries/{summary}", OWNER)
            .named(
                "getSummary",
                "The result with its transcript, candidates and search tree. 409 until it is done.")
            .query(SummaryVersion.class)
            .returns(SummaryPage.class, this::page),
        Route.post("/summaries/{summary}/reviews", OWNER)
            .named("reviewSummary", "Rejects, pins, leaves out, renames, edits or approves.")
            .body(SummaryReview.class)
            .returns(SummaryProgress.class, this::review),
        Route.get("/summaries/{summary}/file", OWNER)
            .named("downloadSummary", "The summary as Markdown, JSON or a page.")
            .query(SummaryFile.class)
            .returnsFile(this::download));
  }

  private List<ListedSummary> list(Request<Listing.Page, ?> call) {
    return new Listing(services.database())
        .owned(call.account(), SummaryStore.KIND, call.query()).stream()
            .map(
                stream -> {
                  StoredRun run = stored(stream.id());
                  return new ListedSummary(
                      stream.id(), run.plan().meeting(), stream.createdAt(), run.isFinished());
                })
            .toList();
  }

  private List<SummaryProgress> upload(Request<SummaryChoices, Upload> call) {
    SummaryChoices choices = call.query();
    SummarySettings settings = choices.settings();
    ModelService models = Choices.models(services);
    String model = choices.model() == null ? models.defaultSummaryModel() : choices.model();
    Choices.checkModel(call, model, models);
    List<Meeting> meetings = meetings(call.body(), choices.language());
    ModelInfo pinned = models.pin(model);
    List<Plan> plans =
        meetings.stream().map(meeting -> Plan.of(meeting, settings, pinned)).toList();
    boolean fresh = requireNonNullElse(choices.fresh(), false);
    List<SummaryProgress> started = new ArrayList<>();
    for (int i = 0; i < plans.size(); i++) {
      UUID run =
          summaries().open(call.user(), meetings.get(i).transcript(), plans.get(i), fresh).run();
      started.add(resume(call.user(), run));
    }
    return started;
  }

  private static List<Meeting> meetings(Upload upload, @Nullable String language) {
    List<Transcript> transcripts = Transcripts.read(upload.file());
    if (transcripts.size() > MOST_MEETINGS) {
      throw new BadInputException(
          "The file has over %d meetings. Split it.".formatted(MOST_MEETINGS));
    }
    return transcripts.stream()
        .map(
            each ->
                Meeting.of(each, language == null ? Languages.of(each) : Languages.named(language)))
        .toList();
  }

  private SummaryProgress resume(String user, UUID run) {
    if (!summaries().isFinished(user, run)) {
      summaries().start(user, run).close();
    }
    return progress(run, RunState.of(services, SummaryWorkflow.id(run)));
  }

  private SummaryProgress await(UUID run, SummaryWait seen) {
    Predicate<SummaryProgress> isNews =
        now ->
            now.stage() == SummaryStage.DONE
                || now.stage() != seen.stage()
                || now.drafted() != requireNonNullElse(seen.drafted(), now.drafted());
    RunState.await(
        services,
        run,
        SummaryWorkflow.id(run),
        seen.waitSeconds(),
        () -> progress(run, null),
        isNews);
    return progress(run, RunState.of(services, SummaryWorkflow.id(run)));
  }

  private SummaryProgress progress(UUID id, @Nullable RunState state) {
    StoredRun run = stored(id);
    String name = run.plan().meeting();
    Outline outline = run.outline().orElse(null);
    if (outline == null) {
      return new SummaryProgress(id, name, SummaryStage.SEGMENTING, 0, 0, state);
    } else if (run.isFinished()) {
      return new SummaryProgress(
          id, name, SummaryStage.DONE, outline.segments(), outline.segments(), null);
    }
    int pending = run.pending().size();
    SummaryStage stage = pending > 0 ? SummaryStage.DRAFTING : SummaryStage.REFINING;
    return new SummaryProgress(
        id, name, stage, outline.segments(), outline.segments() - pending, state);
  }

  private SummaryPage page(Request<SummaryVersion, ?> call) {
    Summary summary = finished(call, call.query().version());
    return new SummaryPage(
        summary,
        summaries().turns(call.user(), summary.run()),
        summary.tree(),
        summaries().history(call.user(), summary.run()));
  }

  private SummaryProgress review(Request<?, SummaryReview> call) {
    UUID run = call.id("summary");
    // A workflow that is just ending would not see the review.
    if (stored(run).isFinished()
        && RunState.of(services, SummaryWorkflow.id(run)).status() == RunState.RunStatus.RUNNING) {
      try (Run<?> ending = summaries().start(call.user(), run)) {
        ending.awaitFor(WORKFLOW_END);
      }
    }
    int version = finished(call, null).version();
    if (version != call.body().version()) {
      throw ApiException.stale(
          "The summary is at version %d now. Read it again.".formatted(version));
    }
    summaries().review(call.user(), run, call.body().review());
    return resume(call.user(), run);
  }

  private Download download(Request<SummaryFile, ?> call) {
    Summary summary = finished(call, call.query().version());
    SummaryFormat format = call.query().format();
    String type =
        switch (format) {
          case MARKDOWN -> "text/markdown";
          case JSON -> "application/json";
          case HTML -> "text/html";
        };
    String name = "%s.v%d.%s".formatted(summary.id(), summary.version(), format.extension());
    new Copies(services.database())
        .record(
            call.user(),
            "export",
            "summary-%s.%s (downloaded)".formatted(summary.run(), format.extension()),
            List.of(summary.run()));
    return Download.text(name, type, format.write(List.of(summary)));
  }

  private Summary finished(Request<?, ?> call, @Nullable Integer version) {
    if (!stored(call.id("summary")).isFinished()) {
      throw ApiException.stale(
          "The summary is being written. Follow its progress, then ask again.");
    }
    return summaries().summary(call.user(), call.id("summary"), version);
  }

  private StoredRun stored(UUID run) {
    return new SummaryStore(services.database()).run(run);
  }

  private SummaryService summaries() {
    return new SummaryService(services);
  }
}

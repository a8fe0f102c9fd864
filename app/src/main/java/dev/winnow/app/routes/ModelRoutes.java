package dev.winnow.app.routes;

import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Upload;
import dev.winnow.app.model.AdapterService;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.training.TrainingChoices;
import dev.winnow.app.training.TrainingPlanner;
import dev.winnow.app.training.TrainingService;
import dev.winnow.core.training.TrainingRun;
import dev.winnow.engine.hub.CachedModels;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.store.audit.Listing;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.training.TrainingRuns;
import dev.winnow.workflows.training.TrainingWorkflow;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Models, adapters and the runs that train them. */
public record ModelRoutes(Services services) implements Routes {
  /**
   * A model that is used when none is named.
   *
   * @param downloaded if not, the first run downloads it
   */
  record DefaultModel(String id, boolean downloaded) {
    static DefaultModel of(String id) {
      return new DefaultModel(id, CachedModels.has(id));
    }
  }

  record DefaultModels(DefaultModel sessions, DefaultModel summaries) {}

  record ListedAdapter(
      String hash,
      List<String> names,
      @Nullable String shippedAs,
      String model,
      Map<String, Double> scores,
      Instant createdAt) {}

  record ListedTraining(
      UUID id,
      String name,
      String model,
      String owner,
      @Nullable UUID campaign,
      Instant createdAt,
      int steps,
      TrainingRun.@Nullable Finished finished) {}

  /**
   * A training run with its curve.
   *
   * @param run null once it has finished
   */
  record TrainingPage(
      UUID id,
      String name,
      String model,
      int documents,
      int steps,
      List<TrainingRun.Stepped> curve,
      TrainingRun.@Nullable Finished finished,
      @Nullable RunState run) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/models/defaults", Access.SIGNED_IN)
            .named("getDefaultModels", "The models that are used when none is named.")
            .returns(DefaultModels.class, _ -> defaults()),
        Route.get("/adapters", Access.SIGNED_IN)
            .named("listAdapters", "The shipped adapters, then the others from the oldest on.")
            .returnsList(ListedAdapter.class, _ -> adapters()),
        Route.get("/trainings", Access.SIGNED_IN)
            .named("listTrainings", "The training runs that the caller may read, newest first.")
            .query(Listing.Page.class)
            .returnsList(ListedTraining.class, this::list),
        Route.post("/trainings", Access.ADMIN)
            .named("startTraining", "Trains an adapter on a file, or goes on with the same run.")
            .query(TrainingChoices.class)
            .body(Upload.class)
            .returns(TrainingPage.class, this::start),
        Route.get("/trainings/{training}", Access.reader("training"))
            .named("getTraining", "A training run with its curve so far.")
            .returns(TrainingPage.class, call -> page(call.id("training"))),
        Route.post("/trainings/{training}/resume", Access.owner("training"))
            .named("resumeTraining", "Sets a stopped or failed training run going again.")
            .returnsNothing(
                call -> new TrainingService(services).start(call.id("training")).close()));
  }

  private List<ListedAdapter> adapters() {

    return new AdapterService(services)
        .list().stream()
            .map(
                each ->
                    new ListedAdapter(
                        each.hash(),
                        each.names(),
                        each.shippedAs(),
                        each.base().id(),
                        each.scores(),
                        each.createdAt()))
            .toList();
  }

  private DefaultModels defaults() {
    ModelService models = Choices.models(services);
    return new DefaultModels(
        DefaultModel.of(models.defaultSessionModel()),
        DefaultModel.of(models.defaultSummaryModel()));
  }

  private List<ListedTraining> list(Request<Listing.Page, ?> call) {
    var runs = new TrainingRuns(services.database());
    return new Listing(services.database())
        .readable(call.account(), TrainingRuns.KIND, null, call.query()).stream()
            .filter(stream -> stream.events() > 0)
            .map(
                stream -> {
                  TrainingRun.Started started = runs.started(stream.id());
                  return new ListedTraining(
                      stream.id(),
                      started.name(),
                      started.settings().model().id(),
                      stream.owner(),
                      stream.campaign(),
                      stream.createdAt(),
                      started.steps(),
                      runs.finished(stream.id()).orElse(null));
                })
            .toList();
  }

  private TrainingPage start(Request<TrainingChoices, Upload> call) {
    var task = Choices.task(call.query().taskOrDefault());
    UUID id =
        new TrainingPlanner(services, Choices.models(services), task, call.query())
            .open(call.user(), List.of(call.body().file()), ReadOptions.DEFAULT).stream().id();
    new TrainingService(services).start(id).close();
    return page(id);
  }

  private TrainingPage page(UUID id) {
    var runs = new TrainingRuns(services.database());
    RunState run = RunState.of(services, TrainingWorkflow.id(id));
    TrainingRun.Started started = runs.started(id);
    TrainingRun.Finished finished = runs.finished(id).orElse(null);
    return new TrainingPage(
        id,
        started.name(),
        started.settings().model().id(),
        started.documents(),
        started.steps(),
        curve(id),
        finished,
        finished == null ? run : null);
  }

  /** A step that was taken again after a restart counts once. */
  private List<TrainingRun.Stepped> curve(UUID id) {
    var steps = new TreeMap<Integer, TrainingRun.Stepped>();
    for (Event event : new Events(services.database()).after(id, 0)) {
      if (event.is(TrainingRuns.STEPPED)) {
        TrainingRun.Stepped step = event.body(TrainingRuns.STEPPED);
        steps.put(step.step(), step);
      }
    }
    return List.copyOf(steps.values());
  }
}

package dev.winnow.app.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.winnow.app.Services;
import dev.winnow.app.run.Run;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.model.Call;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Window;
import dev.winnow.core.training.Curriculum;
import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Material;
import dev.winnow.core.training.TrainingRun;
import dev.winnow.core.training.TrainingSettings;
import dev.winnow.engine.Catalog;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.RunKey;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import dev.winnow.store.training.TrainingRuns;
import dev.winnow.workflows.training.TrainingWorkflow;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Starts and finds training runs. */
public final class TrainingService {
  /** A run holds its texts in memory. */
  public static final int MOST_TEXTS = 200_000;

  private static final int MOST_HELD_BACK = 24;

  private final Services services;

  public TrainingService(Services services) {
    this.services = services;
  }

  /**
   * Records a run, or finds the same one. A tenth of the texts, and at most 24, is held back from
   * the end for the validation loss.
   */
  public Streams.Opened open(
      String user,
      String name,
      TrainingSettings settings,
      List<TrainingText> texts,
      boolean fresh) {
    if (texts.size() > MOST_TEXTS) {
      throw new BadInputException(
          "A run trains on at most %,d texts, and there are %,d. Train on a part, then go on with --from."
              .formatted(MOST_TEXTS, texts.size()));
    }
    int bytes =
        Window.bytesFor(Catalog.fromEnvironment().describe(settings.model()).contextTokens());
    List<List<Material>> windows = texts.stream().map(text -> text.windows(bytes)).toList();
    List<Material> all = windows.stream().flatMap(List::stream).toList();
    boolean unlabeled = settings.labels() instanceof Labels.Questions;
    Curriculum.requireEnough(
        all.stream().filter(text -> unlabeled || !text.labeled(Label.GOOD).isEmpty()).count());

    int heldBack = Math.min(MOST_HELD_BACK, all.size() / 10);
    var started =
        new TrainingRun.Started(name, settings, hash(all), all.size() - heldBack, heldBack);
    var stream = new NewStream(TrainingRuns.KIND, user, null, RunKey.of(user, started));
    Consumer<Appender> fill = run -> TrainingRuns.start(run, user, started, stored(texts, windows));
    Streams streams = new Streams(services.database());
    return fresh
        ? new Streams.Opened(streams.create(stream, fill), true)
        : streams.open(stream, fill);
  }

  public EventStream find(String idOrPrefix) {
    EventStream stream = new Streams(services.database()).resolve(idOrPrefix);
    if (!stream.kind().equals(TrainingRuns.KIND)) {
      throw new BadInputException(
          "%s is a %s, not a training run.".formatted(idOrPrefix, stream.kind()));
    }
    return stream;
  }

  /** Starts the run's workflow, or attaches to it. */
  public Run<TrainingWorkflow> start(UUID run) {
    services.ensureTrainWorker();
    return services
        .runs()
        .start(TrainingWorkflow.class, TrainingWorkflow.id(run), Call.Priority.BATCH, run);
  }

  private List<TrainingRuns.Given> stored(List<TrainingText> texts, List<List<Material>> windows) {
    Sources sources = new Sources(services.database());
    List<TrainingRuns.Given> given = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      UUID source = sources.put(texts.get(i).document());
      windows.get(i).forEach(window -> given.add(new TrainingRuns.Given(source, window)));
    }
    return given;
  }

  private static String hash(List<Material> texts) {
    Hasher hasher = Hashing.sha256().newHasher();
    texts.forEach(text -> hasher.putString(Json.write(text), UTF_8));
    return hasher.hash().toString();
  }
}

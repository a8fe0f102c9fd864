package dev.winnow.app.production;

import static dev.winnow.app.production.Samples.USER;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import com.google.common.io.MoreFiles;
import com.google.common.primitives.Doubles;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.summary.SummaryService;
import dev.winnow.app.worker.Workers;
import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.session.Label;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.Engine;
import dev.winnow.engine.EngineSettings;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.store.adapter.Adapters;
import dev.winnow.store.campaign.LabeledTexts;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each released version wrote must still open. {@link FixtureWriter} adds a version. */
class FixturesTest {
  static final Path FOLDER = Path.of("src/test/fixtures").toAbsolutePath();

  private static final List<Class<?>> WORKFLOWS =
      Workers.features().stream().flatMap(feature -> feature.workflows().stream()).toList();

  static List<Path> versions() throws IOException {
    return MoreFiles.listFiles(FOLDER);
  }

  @ParameterizedTest
  @MethodSource("versions")
  void itsDatabaseOpensAndItsWorkGoesOn(Path version, @TempDir Path folder) {
    try (Home home = Home.in(folder)) {
      assertThat(home.cli("restore", version.resolve("database.dump").toString()).err())
          .contains("Restored");
      assertThat(home.cli("audit", "verify").exitCode()).isZero();
      var sessions = new SessionService(home.services());
      List<UUID> open =
          ids(home, "session").stream()
              .filter(id -> sessions.get(id).session().stop() == null)
              .toList();
      assertThat(open).hasSize(1);
      assertThat(home.cli("audit", "show", open.getFirst().toString()).out()).contains("zzx0");
      UUID summary = ids(home, "summary").getFirst();
      assertThat(new SummaryService(home.services()).summary(USER, summary, null).sentences())
          .isNotEmpty();
      var labeled = new LabeledTexts(home.services().database(), ids(home, "campaign").getFirst());
      assertThat(labeled.finished(false, 100)).isNotEmpty();
      String adapter = home.select("SELECT hash FROM adapter").getFirst();
      assertThat(new Adapters(home.services().database()).find(adapter)).isPresent();

      try (var _ = home.workers(Scripted.models())) {
        UUID id = open.getFirst();
        int step = new Samples(home.services()).pending(id).id();
        sessions.label(sessions.lease(USER, id), randomUUID(), step, Label.BAD, null);
        assertThat(sessions.get(id).session().history()).hasSize(2);
        String evaluation = ids(home, "evaluation").getFirst().toString();
        assertThat(home.cli("evaluate", "--resume", evaluation, "--json").json()).isNotEmpty();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("versions")
  void itsHistoriesReplay(Path version) throws Exception {
    try (TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance()) {
      Worker worker = temporal.newWorker("replay");
      worker.registerWorkflowImplementationTypes(WORKFLOWS.toArray(Class<?>[]::new));
      for (Path history : MoreFiles.listFiles(version.resolve("histories"))) {
        worker.replayWorkflowExecution(
            WorkflowExecutionHistory.fromJson(Files.readString(history)));
      }
    }
  }

  @Test
  void everyWorkflowHasAHistory() throws IOException {
    List<String> recorded = new ArrayList<>();
    for (Path version : versions()) {
      MoreFiles.listFiles(version.resolve("histories"))
          .forEach(file -> recorded.add(MoreFiles.getNameWithoutExtension(file) + "Impl"));
    }
    assertThat(WORKFLOWS).map(Class::getSimpleName).isSubsetOf(recorded);
  }

  @ParameterizedTest
  @MethodSource("versions")
  void itsAdapterGivesTheSameLogProbs(Path version) throws IOException {
    assertThat(logProbs(version))
        .containsExactly(
            Json.read(Files.readString(version.resolve("log-probs.json")), double[].class),
            offset(1e-3));
  }

  static double[] logProbs(Path version) throws IOException {
    Path folder = version.resolve("adapter");
    var adapter =
        new AdapterFiles(
            Files.readString(folder.resolve(AdapterFiles.CONFIG)),
            Files.readAllBytes(folder.resolve(AdapterFiles.WEIGHTS)));
    var request =
        new ScoreRequest(
            new Call("fixture", 0, Call.Priority.BATCH),
            Prompt.of("zzd1x0 zzd1x1\nGOOD {"),
            List.of(" zzd1x1 }"));
    Catalog catalog = Catalog.fromEnvironment();
    var settings = new EngineSettings(Precision.FP32, 1, OptionalLong.empty());
    try (var engine = new Engine(catalog, settings, _ -> adapter)) {
      var model = engine.get(catalog.pin(Scripted.PROPOSER).ref());
      return Doubles.toArray(model.score(request).getFirst().tokenLogProbs());
    }
  }

  private static List<UUID> ids(Home home, String kind) {
    return home.select("SELECT id FROM stream WHERE kind = ?", kind).stream()
        .map(UUID::fromString)
        .toList();
  }
}

package dev.winnow.app.production;

import static dev.winnow.app.production.Samples.USER;
import static dev.winnow.app.production.Samples.soon;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.winnow.app.CommandResult;
import dev.winnow.app.Services;
import dev.winnow.app.campaign.CampaignService;
import dev.winnow.app.campaign.WorkService;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.summary.SummaryService;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.text.Document;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Offer;
import dev.winnow.store.session.RecordedSession;
import io.temporal.common.WorkflowExecutionHistory;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Writes the fixtures of the version that the property {@code fixtures} names. */
@EnabledIfSystemProperty(named = "fixtures", matches = ".+")
class FixtureWriter {
  /**
   * The record names the folders of models and exports, and this one says nothing of the machine.
   */
  private static final Path SCRATCH = Path.of("/tmp/winnow-fixtures");

  private static final int DOCUMENTS = 70;

  @Test
  void write() throws IOException {
    Path target = FixturesTest.FOLDER.resolve(System.getProperty("fixtures"));
    assertThat(target).as("fixtures never change").doesNotExist();
    Files.createDirectory(SCRATCH);
    try (Home home = Home.in(SCRATCH.resolve("home"));
        var _ = home.workers(Scripted.models())) {
      var samples = new Samples(home.services());
      String proposer = copy(Path.of(Scripted.PROPOSER), SCRATCH);
      RecordedSession open = sessions(home, samples, proposer);
      new SummaryService(home.services())
          .await(USER, samples.summary(copy(Path.of(Scripted.WRITER), SCRATCH)), _ -> {});
      evaluate(home, proposer);
      String adapter = campaign(home, open.session().settings());

      Files.createDirectories(target.resolve("histories"));
      succeed(home.cli("model", "export", adapter, SCRATCH.resolve("adapter").toString()));
      copy(SCRATCH.resolve("adapter"), target);
      Files.writeString(
          target.resolve("log-probs.json"), Json.write(FixturesTest.logProbs(target)) + "\n");
      succeed(home.cli("backup", target.resolve("database.dump").toString()));
      writeHistories(home.services(), target.resolve("histories"));
    } finally {
      MoreFiles.deleteRecursively(SCRATCH, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  /** One that has finished and was replayed, and one that waits after a label and an undo. */
  private static RecordedSession sessions(Home home, Samples samples, String model) {
    var sessions = new SessionService(home.services());
    RecordedSession finished = samples.session(new Labeling.Gold(), 3, model);
    sessions.start(finished).await();
    succeed(home.cli("audit", "replay", finished.id().toString()));
    RecordedSession open = samples.session(new Labeling.Human(), 2, model);
    sessions.start(open).close();
    var lease = sessions.lease(USER, open.id());
    int step = samples.pending(open.id()).id();
    sessions.label(lease, randomUUID(), step, Label.BAD, null);
    sessions.undo(lease, randomUUID(), step);
    sessions.label(lease, randomUUID(), step, Label.GOOD, null);
    samples.pending(open.id());
    return open;
  }

  private static void evaluate(Home home, String model) throws IOException {
    Path gold =
        Files.writeString(
            SCRATCH.resolve("gold.csv"), "text,keywords\nzza zzb zzc,zzb\nzzd zze zzf,zzd\n");
    succeed(
        home.cli(
            "evaluate", gold.toString(), "--model", model, "--arm", "feedback:none", "--steps=2"));
  }

  /** Labels a campaign, trains on it, and returns the adapter's hash. */
  private static String campaign(Home home, SessionSettings settings) {
    var campaigns = new CampaignService(home.services());
    Campaign campaign =
        campaigns.campaigns().create(USER, "words", settings, CampaignRules.DEFAULT, null);
    campaigns.add(
        USER,
        campaign.id(),
        IntStream.range(0, DOCUMENTS)
            .mapToObj(i -> new Document("d" + i, Samples.words("d" + i, 3), List.of(), Map.of())));
    var sessions = new SessionService(home.services());
    var work = new WorkService(home.services(), sessions);
    while (work.next(USER, campaign.id(), false, Duration.ofMinutes(1))
        instanceof Offer.Held held) {
      var lease = new SessionService.Lease(held.session(), held.lease(), USER);
      for (Label label : List.of(Label.BAD, Label.GOOD)) {
        int step = new Samples(home.services()).pending(held.session()).id();
        sessions.label(lease, randomUUID(), step, label, null);
      }
    }
    UUID id = campaign.id();
    campaigns.startRound(id, campaigns.retrain(USER, campaign).number()).await();
    soon().until(() -> home.select("SELECT hash FROM adapter").size() == 1);
    return home.select("SELECT hash FROM adapter").getFirst();
  }

  /** The longest history of each type of workflow. */
  private static void writeHistories(Services services, Path folder) throws IOException {
    Map<String, WorkflowExecutionHistory> longest = new HashMap<>();
    for (var listed : services.temporal().listExecutions("").toList()) {
      var execution = listed.getExecution();
      longest.merge(
          listed.getWorkflowType(),
          services.temporal().fetchHistory(execution.getWorkflowId(), execution.getRunId()),
          (one, other) -> one.getEvents().size() >= other.getEvents().size() ? one : other);
    }
    String process = ManagementFactory.getRuntimeMXBean().getName();
    for (var entry : longest.entrySet()) {
      String json = entry.getValue().toJson(false).replace(process, "worker");
      Files.writeString(folder.resolve(entry.getKey() + ".json"), json + "\n");
    }
  }

  private static String copy(Path folder, Path into) throws IOException {
    Path copy = Files.createDirectory(into.resolve(folder.getFileName()));
    for (Path file : MoreFiles.listFiles(folder)) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
    return copy.toString();
  }

  private static void succeed(CommandResult result) {
    assertThat(result.exitCode()).as(result.err()).isZero();
  }
}

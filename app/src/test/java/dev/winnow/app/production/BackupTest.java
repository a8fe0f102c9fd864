package dev.winnow.app.production;

import static dev.winnow.app.production.Samples.USER;
import static dev.winnow.app.production.Samples.soon;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.app.CommandResult;
import dev.winnow.app.Services;
import dev.winnow.app.Settings;
import dev.winnow.app.campaign.CampaignService;
import dev.winnow.app.routes.RunState;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.summary.SummaryService;
import dev.winnow.app.worker.Workers;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.workflows.session.SessionWorkflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
  @TempDir static Path folder;
  private static Home source;
  private static Path backup;
  private static UUID byHand;
  private static UUID running;
  private static UUID paused;
  private static UUID summary;

  @BeforeAll
  static void backUpWhileWorkIsOpen() {
    source = Home.in(folder.resolve("source"));
    var samples = new Samples(source.services());
    var sessions = new SessionService(source.services());
    paused = samples.session(new Labeling.Gold(), 3).id();
    sessions.start(sessions.get(paused)).pause();
    try (var _ = source.workers(Scripted.models())) {
      byHand = samples.session(new Labeling.Human(), 2).id();
      sessions.start(sessions.get(byHand)).close();
      int step = samples.pending(byHand).id();
      sessions.label(sessions.lease(USER, byHand), randomUUID(), step, Label.GOOD, null);
      running = samples.session(new Labeling.Gold(), 60).id();
      summary = samples.summary();
      sessions.start(sessions.get(running)).close();
    }
    new SummaryService(source.services()).start(USER, summary).close();
    campaign("running", Campaign.State.RUNNING, sessions.get(byHand));
    campaign("paused", Campaign.State.PAUSED, sessions.get(byHand));
    backup = folder.resolve("a backup");
    assertThat(source.cli("backup", backup.toString()).err()).contains("Wrote");
  }

  @AfterAll
  static void stop() {
    source.close();
  }

  @Test
  void openWorkGoesOnInAnEmptyHomeAndAfterTemporalIsLost() throws Exception {
    Path place = folder.resolve("target");
    try (Home target = Home.in(place)) {
      assertThat(target.cli("restore", backup.toString()).err()).contains("Restored");
      assertThat(status(target, "summary-" + summary)).isEqualTo(RunState.RunStatus.RUNNING);
      assertThat(status(target, SessionWorkflow.id(paused))).isEqualTo(RunState.RunStatus.STOPPED);
      refused(target.cli("restore", backup.toString()), "in use");
    }
    for (String name : new String[] {"temporal.db", "temporal.db-wal", "temporal.db-shm"}) {
      Files.deleteIfExists(place.resolve("stack").resolve(name));
    }
    try (Home target = Home.in(place);
        var _ = target.workers(Scripted.models())) {
      assertThat(status(target, "summary-" + summary)).isEqualTo(RunState.RunStatus.STOPPED);
      Thread watch =
          Thread.startVirtualThread(Workers.recovery(target.services(), Workers.features())::watch);
      var sessions = new SessionService(target.services());
      soon().until(() -> new SummaryService(target.services()).isFinished(USER, summary));
      soon().until(() -> sessions.get(running).session().history().size() == 60);
      int step = new Samples(target.services()).pending(byHand).id();
      sessions.label(sessions.lease(USER, byHand), randomUUID(), step, Label.BAD, null);
      String documents =
          "SELECT c.name || ' ' || d.state FROM campaign c JOIN campaign_document d ON campaign_id = c.id";
      soon()
          .untilAsserted(
              () ->
                  assertThat(target.select(documents))
                      .containsOnly("running READY", "paused WAITING"));
      watch.interrupt();

      assertThat(sessions.get(byHand).session().history())
          .extracting("label")
          .containsExactly(Label.GOOD, Label.BAD);
      assertThat(sessions.get(paused).session().history()).isEmpty();
      assertThat(target.select("SELECT facts ->> 'kind' FROM event WHERE type = 'copied'"))
          .containsExactly("backup");
      assertThat(target.cli("doctor", "--only=setup").out()).contains("append-only");
      assertThat(target.cli("audit", "verify").exitCode()).isZero();
    }
  }

  @Test
  void aBackupIsPrivateAndReplacesNothingUnasked() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "mine");
    refused(source.cli("backup", other.toString()), "--replace");
    refused(source.cli("backup", folder.toString()), "is a folder");
    refused(source.cli("backup", folder.resolve("no/such").toString()), "Cannot write");
    assertThat(other).hasContent("mine");

    assertThat(source.cli("backup", "--replace", other.toString()).exitCode()).isZero();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(other)))
        .isEqualTo("rw-------");
    assertThat(folder).isDirectoryNotContaining("glob:**.part");
  }

  @Test
  void otherRolesGetTheSameRightsAndADamagedBackupChangesNothing() throws IOException {
    Settings settings = emptyDatabase();
    byte[] whole = Files.readAllBytes(backup);
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - 300));
    Path text = Files.writeString(folder.resolve("text"), "no backup");
    refused(CommandResult.inProcess(settings, null, "restore", text.toString()), "not a whole");
    assertThat(CommandResult.inProcess(settings, null, "restore", cut.toString()).exitCode())
        .isNotZero();

    assertThat(CommandResult.inProcess(settings, null, "restore", backup.toString()).err())
        .contains("Restored");
    try (var services = new Services(settings, _ -> {})) {
      RecordedSession restored = new SessionService(services).get(byHand);
      assertThat(restored.session().history()).hasSize(1);
      assertThat(new Samples(services).session(new Labeling.Human(), 1).length()).isOne();
      assertThatThrownBy(
              () -> services.database().jdbi().useHandle(h -> h.execute("DELETE FROM event")))
          .hasMessageContaining("permission denied");
    }
  }

  @Test
  void aBackupFromANewerVersionIsRefused() throws Exception {
    Path newer = folder.resolve("newer");
    Database.Login owner = source.services().stack().owner();
    asOwner(
        "INSERT INTO flyway_schema_history VALUES"
            + " (999, '999', 'later', 'SQL', 'V999__later.sql', 0, 'x', now(), 0, true)");
    try {
      var dump = new ProcessBuilder("pg_dump", "-Fc", "--file=" + newer, Home.url(owner));
      assertThat(dump.start().waitFor()).isZero();
    } finally {
      asOwner("DELETE FROM flyway_schema_history WHERE version = '999'");
    }
    refused(source.cli("restore", newer.toString()), "newer Winnow");
  }

  private static void campaign(String name, Campaign.State state, RecordedSession like) {
    var campaigns = new CampaignService(source.services());
    UUID id =
        campaigns
            .campaigns()
            .create(USER, name, like.session().settings(), CampaignRules.DEFAULT, null)
            .id();
    campaigns.add(USER, id, Stream.of(like.session().document()));
    campaigns.setState(USER, id, state);
  }

  /** Its owner is no superuser, as on a hosted server. */
  private static Settings emptyDatabase() {
    asOwner("CREATE ROLE keeper LOGIN CREATEROLE PASSWORD 'k'");
    asOwner("CREATE DATABASE elsewhere OWNER keeper");
    String url = source.services().stack().owner().url().replace("/winnow?", "/elsewhere?");
    return Home.configured(
        source.services(),
        folder.resolve("unused"),
        Map.of(
            "WINNOW_DATABASE_URL", Home.url(new Database.Login(url, "Other-App", "a")),
            "WINNOW_DATABASE_OWNER_URL", Home.url(new Database.Login(url, "keeper", "k"))));
  }

  private static void asOwner(String statement) {
    Jdbi.create(source.services().stack().owner()::connect).useHandle(h -> h.execute(statement));
  }

  private static RunState.RunStatus status(Home home, String workflow) {
    return RunState.of(home.services(), workflow).status();
  }

  private static void refused(CommandResult result, String reason) {
    assertThat(result.err()).contains(reason);
    assertThat(result.exitCode()).isEqualTo(2);
  }
}

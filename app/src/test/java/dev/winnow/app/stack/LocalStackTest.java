package dev.winnow.app.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.CommandProcess;
import dev.winnow.app.Settings;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.store.Database;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalStackTest {
  private static final Map<String, String> NO_WORKERS = Map.of("WINNOW_LOCAL_WORKERS", "0");

  @TempDir static Path parent;
  private static Path home;

  private final LocalStack stack = stack(NO_WORKERS);

  @BeforeAll
  static void nameHome() {
    home = parent.resolve("my home's");
  }

  @AfterAll
  static void stop() {
    stack(NO_WORKERS).down();
  }

  @Test
  void twoCommandsAtOnceShareOneStack() throws InterruptedException {
    stack.down();
    Settings settings = TestStack.settings(home, Map.of());
    try (var first = CommandProcess.start(settings, "up", "--json");
        var second = CommandProcess.start(settings, "up", "--json")) {
      JsonNode status = first.await().json().getFirst();
      assertThat(second.await().json()).containsExactly(status);
      assertThat(status.get("pids")).hasSize(4).allMatch(JsonNode::isNumber);
      int port = URI.create(status.get("dashboard").asText()).getPort();
      assertThat(ApiClient.of(port).get("/health/ready").status()).isEqualTo(204);
      assertThat(first.err()).contains(status.get("dashboard").asText() + "/join#");
    }
    stack.down();
    assertThat(stack.status().pids().values()).containsOnlyNulls();
    assertThatThrownBy(stack::revive).hasMessageContaining("was stopped");
  }

  @Test
  void postgresIsPrivate() throws IOException {
    Database.Login login = stack.up().database();
    assertThat(query("SHOW listen_addresses")).isEqualTo("127.0.0.1");
    assertThat(home.resolve("stack/postgres/postmaster.pid")).content().contains("\n\n127.0.0.1");
    assertThatThrownBy(new Database.Login(login.url(), login.user(), "wrong")::connect)
        .isInstanceOfSatisfying(
            SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo("28P01"));
    assertThat(permissions(home)).isEqualTo("rwx------");
    assertThat(permissions(home.resolve("stack/pgpass"))).isEqualTo("rw-------");
    assertThat(stack.status().toString()).doesNotContain(login.password());
  }

  @Test
  void reusedPidsAndTakenPortsAreLeftToTheirOwners() throws IOException {
    Stack.Addresses before = stack.up();
    kill("postgres");
    kill("temporal");
    Process bystander = new ProcessBuilder("sleep", "300").start();
    try (var _ = occupy("postgres");
        var _ = occupy("temporal")) {
      for (String file : List.of("postgres.pid", "temporal.pid", "postgres/postmaster.pid")) {
        Files.writeString(home.resolve("stack").resolve(file), bystander.pid() + "\n");
      }
      assertThat(stack.status().pids().get("postgres")).isNull();

      assertThatThrownBy(stack::revive).hasMessageContaining("has moved");
      Stack.Addresses after = stack.up();

      assertThat(after.temporal()).isNotEqualTo(before.temporal());
      assertThat(after.database().url()).isNotEqualTo(before.database().url());
      assertThat(query("SELECT current_user")).isEqualTo("winnow");
      assertThat(bystander.isAlive()).isTrue();
    } finally {
      bystander.destroy();
    }
  }

  @Test
  void aPortThatIsSlowToBeReleasedIsKept() throws IOException {
    Stack.Addresses before = stack.up();
    kill("temporal");
    CompletableFuture<Void> revival;
    try (ServerSocket lingering = occupy("temporal")) {
      assertThat(lingering.getLocalPort()).isLessThan(32_768);
      revival = CompletableFuture.runAsync(stack::revive);
      Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
    }
    revival.join();
    assertThat(stack.up()).isEqualTo(before);
  }

  @Test
  void aBusyBackendDoesNotKeepTheNextServerOut() {
    Stack.Addresses before = stack.up();
    String spin = "DO $$ BEGIN LOOP END LOOP; END $$";
    Thread busy =
        Thread.ofVirtual()
            .uncaughtExceptionHandler((_, _) -> {})
            .start(() -> query("SET statement_timeout = '60s'; " + spin));
    await()
        .until(
            () ->
                query("SELECT count(*) FROM pg_stat_activity WHERE query ^@ 'DO' OR query ^@ ' DO'")
                    .equals("1"));
    kill("postgres");

    stack.revive();

    assertThat(stack.up()).isEqualTo(before);
    await().until(() -> !busy.isAlive());
  }

  @Test
  void aLostPidFileDoesNotStartASecondServer() throws IOException {
    stack.up();
    Map<String, Long> before = stack.status().pids();
    Files.delete(home.resolve("stack/postgres.pid"));
    Files.delete(home.resolve("stack/temporal.pid"));
    stack.up();
    assertThat(stack.status().pids()).isEqualTo(before);
  }

  @Test
  void workersAreRevivedAndReplacedButNotNeedlessly() {
    LocalStack first = stack(Map.of());
    first.up();
    first.ensureTrainWorker();
    Map<String, Long> started = first.status().pids();
    assertThat(started).containsKey("trainer");
    stack(Map.of("EDITOR", "ed")).up();
    assertThat(first.status().pids()).isEqualTo(started);

    kill("worker");
    first.revive();
    Long revived = first.status().pids().get("worker");
    assertThat(revived).isNotNull();

    stack(Map.of("HF_TOKEN", "another")).up();
    assertThat(first.status().pids().get("worker")).isNotNull().isNotEqualTo(revived);
    assertThat(first.status().pids()).containsEntry("postgres", started.get("postgres"));
    first.stopWorkers();
  }

  private static LocalStack stack(Map<String, String> variables) {
    return new LocalStack(TestStack.settings(home, variables), _ -> {});
  }

  private void kill(String name) {
    TestStack.kill(stack, name);
  }

  private String query(String sql) {
    return Jdbi.create(stack.up().database()::connect)
        .withHandle(handle -> handle.createQuery(sql).mapTo(String.class).one());
  }

  private static ServerSocket occupy(String name) {
    int port = new Port(new StateFile(home, "stack/" + name + ".port")).number();
    return await()
        .ignoreExceptions()
        .until(() -> new ServerSocket(port, 1, InetAddress.getLoopbackAddress()), _ -> true);
  }

  private static String permissions(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}

package dev.winnow.app.production;

import static dev.winnow.app.production.Samples.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.ApiClient.Reply;
import dev.winnow.app.summary.ScriptedWriters;
import dev.winnow.core.Json;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Two people who label a campaign and one who has meetings summarized, all through the API. Like
 * the dashboard, they repeat a request that got no answer, and they never resume or retry a run.
 */
final class Load implements AutoCloseable {
  private static final int STEPS = 4;
  private static final Duration THINKING = Duration.ofMillis(200);

  private final Cluster cluster;
  private final ApiClient admin;
  private final String campaign;
  private final Queue<String> acknowledged = new ConcurrentLinkedQueue<>();
  private final AtomicInteger documents = new AtomicInteger();
  private final AtomicInteger summaries = new AtomicInteger();
  private final List<CompletableFuture<?>> people = new ArrayList<>();
  private volatile boolean finishing;
  private volatile boolean closed;

  Load(Cluster cluster) {
    this.cluster = cluster;
    this.admin = cluster.person("admin");
    var wanted = Map.of("name", "load", "steps", STEPS, "model", Scripted.PROPOSER);
    campaign = "/campaigns/" + admin.post("/campaigns", wanted).json().at("/campaign/id").asText();
    for (ApiClient labeler : List.of(cluster.person("ann"), cluster.person("bo"))) {
      people.add(CompletableFuture.runAsync(() -> label(labeler), Thread::startVirtualThread));
    }
    people.add(CompletableFuture.runAsync(this::summarize, Thread::startVirtualThread));
  }

  /** Returns once some more labels have been acknowledged. */
  void awaitLabels(int more) {
    int wanted = acknowledged.size() + more;
    soon().failFast(this::rethrow).until(() -> acknowledged.size() >= wanted);
  }

  /** Lets the people finish what is begun, and checks the record against what they were told. */
  void finishAndCheck() {
    finishing = true;
    soon().failFast(this::rethrow).until(() -> people.stream().allMatch(CompletableFuture::isDone));
    rethrow();
    Home home = cluster.home();
    assertThat(
            home.select(
                """
                SELECT concat_ws(' ', stream_id, facts ->> 'step', facts ->> 'label')
                FROM event WHERE type = 'labeled'
                """))
        .containsExactlyInAnyOrderElementsOf(acknowledged)
        .hasSize(documents.get() * STEPS);
    assertThat(home.select("SELECT DISTINCT state FROM campaign_document")).containsExactly("DONE");
    assertThat(home.select("SELECT id FROM stream WHERE kind = 'summary'"))
        .hasSize(summaries.get());
    soon()
        .untilAsserted(
            () ->
                assertThat(home.services().temporal().listExecutions("ExecutionStatus = 'Running'"))
                    .map(running -> running.getWorkflowType())
                    .isSubsetOf("CampaignWorkflow"));
    assertThat(home.cli("audit", "verify").exitCode()).isZero();
    for (String program : Cluster.PROGRAMS) {
      assertThat(cluster.read(program + ".log")).doesNotContain("zzd", "euros");
    }
  }

  @Override
  public String toString() {
    return "%d labels on %d documents, %d summaries"
        .formatted(acknowledged.size(), documents.get(), summaries.get());
  }

  @Override
  public void close() {
    closed = true;
  }

  private void rethrow() {
    people.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
  }

  private void label(ApiClient labeler) {
    while (true) {
      JsonNode work =
          answer(() -> labeler.post(campaign + "/work", Map.of("waitSeconds", 5))).json();
      if (work.hasNonNull("session")) {
        labelSession(labeler, work.get("session"));
      } else if (!work.path("nothing").asText().equals("PREPARING")) {
        if (finishing) {
          return;
        }
        String text = Samples.words("d" + documents.incrementAndGet(), 2 * STEPS);
        answer(() -> admin.post(campaign + "/documents?filename=a.txt", text)).json();
      }
    }
  }

  private void labelSession(ApiClient labeler, JsonNode held) {
    String id = held.get("id").asText();
    String lease = held.get("lease").asText();
    JsonNode state = held.get("state");
    while (!state.hasNonNull("stop")) {
      Uninterruptibles.sleepUninterruptibly(THINKING);
      if (!state.hasNonNull("pending")) {
        var wait = Map.of("lease", lease, "waitSeconds", 5);
        state = answer(() -> labeler.post("/sessions/" + id + "/heartbeat", wait)).json();
        continue;
      }
      UUID key = UUID.randomUUID();
      int step = state.at("/pending/step").asInt();
      String label = key.hashCode() % 2 == 0 ? "GOOD" : "BAD";
      var action = Map.of("lease", lease, "key", key, "action", label, "step", step);
      state = answer(() -> labeler.post("/sessions/" + id + "/actions", action)).json();
      acknowledged.add(id + " " + step + " " + label);
    }
  }

  private void summarize() {
    String meeting =
        ScriptedWriters.transcript(120).turns().stream()
            .map(turn -> turn.speaker() + ": " + turn.text() + "\n")
            .collect(joining());
    while (!finishing) {
      String upload =
          "/summaries?filename=m.txt&language=en&seed=%d&model=%s"
              .formatted(summaries.incrementAndGet(), URLEncoder.encode(Scripted.WRITER, UTF_8));
      JsonNode progress = answer(() -> admin.post(upload, meeting)).json().get(0);
      String path = "/summaries/" + progress.get("id").asText() + "/progress";
      while (!progress.get("stage").asText().equals("DONE")) {
        assertThat(progress.at("/run/status").asText())
            .as(Json.write(progress))
            .isNotEqualTo("FAILED");
        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
        progress = answer(() -> admin.get(path)).json();
      }
    }
  }

  private Reply answer(Supplier<Reply> request) {
    while (!closed) {
      try {
        Reply reply = request.get();
        if (reply.status() < 500) {
          return reply;
        }
      } catch (UncheckedIOException _) {
        // The server is down.
      }
      Uninterruptibles.sleepUninterruptibly(THINKING);
    }
    throw new IllegalStateException("The test is over");
  }
}

package dev.winnow.app.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.TestServer;
import dev.winnow.app.session.WordModels;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a session whose first item was labeled GOOD, undone, and labeled BAD. */
class AuditRoutesTest {
  private static final TestStack STACK = TestStack.get();
  private static TestStack.InProcessWorkers workers;

  private final ApiClient owner = TestServer.person(true);
  private final String word = "zz" + UUID.randomUUID().toString().replace('-', 'x');
  private final Instant started = Instant.now();
  private String id;
  private int first;
  private int second;

  @BeforeAll
  static void startWorkers() {
    workers = STACK.workers(WordModels.create());
  }

  @BeforeEach
  void labelAndUndo() {
    id =
        owner
            .post("/sessions", Map.of("name", word, "text", word + " zzsecond \u0000"))
            .json()
            .get("id")
            .asText();
    String lease = owner.post("/sessions/" + id + "/lease", "").json().get("lease").asText();
    first = pending();
    send(
        "labels", Map.of("lease", lease, "key", UUID.randomUUID(), "step", first, "label", "GOOD"));
    pending();
    send("undo", Map.of("lease", lease, "key", UUID.randomUUID(), "step", first));
    send("labels", Map.of("lease", lease, "key", UUID.randomUUID(), "step", first, "label", "BAD"));
    second = pending();
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void eachFilterNarrowsASearch() {
    String model = owner.get("/sessions/" + id).json().get("model").asText();
    assertThat(search(owner, "text=" + word.replace('z', 'Z')).findValuesAsText("type"))
        .containsExactly("labeled", "labeled", "generated");
    assertThat(search(owner, "text=" + word + "&label=good").findValuesAsText("excerpt"))
        .containsExactly(word);
    assertThat(search(owner, "label=BAD&person=" + owner.name() + "&model=" + model)).hasSize(1);
    assertThat(search(owner, "label=BAD&person=nobody")).isEmpty();
    assertThat(search(owner, "label=BAD&model=" + model.substring(0, 13))).isEmpty();
    assertThat(search(owner, "label=BAD&from=" + Instant.now())).isEmpty();
    assertThat(search(owner, "text=" + word + "&to=" + Instant.now())).hasSize(3);
    assertThat(search(owner, "text=%25'%22%5C")).isEmpty();
    owner.get("/audit/streams?kind=%00").refusal(400);
    owner.get("/audit/events?cursor=x").refusal(400);
    owner.get("/audit/events?text=%00").refusal(400);
    String today = LocalDate.now(ZoneId.systemDefault()).toString();
    assertThat(STACK.cli("audit", "search", word, "--label", "bad", "--to", today).out())
        .hasLineCount(1)
        .contains("BAD", word);
  }

  @Test
  void pagesNeitherSkipNorRepeat() {
    List<JsonNode> paged = new ArrayList<>();
    String cursor = "";
    do {
      JsonNode page = owner.get("/audit/events?limit=2&from=" + started + cursor).json();
      page.get("hits").forEach(paged::add);
      cursor = page.get("next").isNull() ? null : "&cursor=" + page.get("next").asText();
    } while (cursor != null);
    assertThat(search(owner, "from=" + started)).hasSize(second).containsExactlyElementsOf(paged);
  }

  @Test
  void aLoneSessionIsHiddenEvenFromAdminsAndACampaignsIsReadByRole() {
    ApiClient admin = TestServer.person(true);
    ApiClient auditor = TestServer.person(false);
    ApiClient annotator = TestServer.person(false);
    assertThat(search(admin, "text=" + word)).isEmpty();
    assertThat(admin.get("/audit/streams").body()).doesNotContain(id);
    String own = admin.post("/sessions", Map.of("text", "zzown")).json().get("id").asText();
    admin
        .get(
            "/audit/streams/%s/events/2/prompt?against=%d&againstStream=%s"
                .formatted(own, first, id))
        .refusal(404);

    UUID campaign =
        new Streams(STACK.database())
            .create(new NewStream("campaign", "test", null, null), _ -> {})
            .id();
    STACK
        .database()
        .jdbi()
        .useHandle(handle -> new Memberships(handle).addPart(campaign, UUID.fromString(id)));
    admin
        .post(
            "/campaigns/" + campaign + "/members",
            Map.of("name", auditor.name(), "role", "AUDITOR"))
        .json();
    admin
        .post(
            "/campaigns/" + campaign + "/members",
            Map.of("name", annotator.name(), "role", "ANNOTATOR"))
        .json();

    assertThat(search(auditor, "text=" + word + "&campaign=" + campaign)).hasSize(3);
    assertThat(search(annotator, "text=" + word)).isEmpty();
    assertThat(auditor.get("/audit/streams?kind=session").json().findValuesAsText("id"))
        .containsExactly(id);
    assertThat(auditor.get("/audit/streams/" + campaign + "/bundle").body()).contains(word);
    assertThat(
            admin
                .post("/audit/erasures", Map.of("source", word))
                .json()
                .at("/copies/0/location")
                .asText())
        .contains(campaign.toString());
  }

  @Test
  void aTimelineShowsWhatWasUndoneAndPromptsAreComparedAlongThePath() {
    JsonNode events = owner.get("/audit/streams/" + id + "/events").json();
    assertThat(events)
        .filteredOn(event -> event.get("branch").asText().equals("UNDONE"))
        .map(event -> event.get("type").asText())
        .containsExactly("labeled", "generated");

    JsonNode comparison =
        owner.get("/audit/streams/" + id + "/events/" + second + "/prompt").json();
    assertThat(comparison.at("/against/sequence").asInt()).isEqualTo(first);
    assertThat(comparison.get("prompt"))
        .isEqualTo(owner.get("/audit/sessions/" + id).json().at("/steps/1/prompt"));
    assertThat(comparison.get("lines"))
        .filteredOn(line -> !line.get("change").asText().equals("KEPT"))
        .singleElement()
        .asString()
        .contains("ADDED", "BAD", word);
    assertThat(STACK.cli("audit", "timeline", id).out())
        .hasLineCount(events.size())
        .contains("UNDONE");
    assertThat(STACK.cli("audit", "compare", id + ":" + second).out()).containsOnlyOnce("\n+ ");
    assertThat(STACK.cli("audit", "compare", id + ":1").exitCode()).isEqualTo(2);
  }

  @Test
  void erasureEndsTheWorkflowAndListsADownloadedBundle(@TempDir Path folder) throws IOException {
    Path bundle =
        Files.writeString(
            folder.resolve("bundle"), owner.get("/audit/streams/" + id + "/bundle").body());
    assertThat(STACK.cli("audit", "verify", "--bundle", bundle.toString()).exitCode()).isZero();
    assertThat(RunState.of(STACK.services(), "session-" + id).status())
        .isEqualTo(RunState.RunStatus.RUNNING);
    assertThat(
            owner
                .post("/audit/erasures/preview", Map.of("source", word))
                .json()
                .get("streams")
                .asInt())
        .isOne();

    JsonNode receipt = owner.post("/audit/erasures", Map.of("source", word)).json();

    assertThat(receipt.at("/copies/0/kind").asText()).isEqualTo("bundle");
    assertThat(RunState.of(STACK.services(), "session-" + id).status())
        .isEqualTo(RunState.RunStatus.STOPPED);
    assertThat(search(owner, "text=" + word)).isEmpty();
    assertThat(owner.get("/sessions").json()).isEmpty();
    assertThat(owner.get("/sessions/" + id).refusal(400)).contains("erased");
    assertThat(owner.get("/audit/streams/" + id + "/events").json().toString())
        .doesNotContain(word);
    assertThat(owner.get("/audit/streams/" + id + "/verification").json().get("intact").asBoolean())
        .isTrue();
  }

  private static JsonNode search(ApiClient client, String query) {
    return client.get("/audit/events?" + query).json().get("hits");
  }

  private void send(String action, Map<String, Object> body) {
    owner.post("/sessions/" + id + "/" + action, body).json();
  }

  private int pending() {
    return owner
        .get("/sessions/" + id + "/state?waitSeconds=25")
        .json()
        .at("/pending/step")
        .asInt();
  }
}

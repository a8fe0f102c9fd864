package dev.winnow.app.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Joiner;
import dev.winnow.app.Services;
import dev.winnow.app.Settings;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.Server;
import dev.winnow.app.http.Site;
import dev.winnow.app.http.TestServer;
import dev.winnow.app.session.WordModels;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SessionRoutesTest {
  private static final String TASK = "name: t\nversion: 1\ninstruction: Find.\n";
  private static TestStack.InProcessWorkers workers;

  private final ApiClient admin = TestServer.person(true);

  @BeforeAll
  static void startWorkers() {
    workers = TestStack.get().workers(WordModels.create());
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void aPastedTextIsLabeledEditedAndUndone() {
    String session = paste("😀 zzone and <b>zztwo</b>");
    String lease = admin.post(session + "/lease", "").json().get("lease").asText();
    JsonNode first = next(session).get("pending");
    assertThat(first.get("span")).hasToString("{\"start\":2,\"end\":7}");

    var label =
        Map.of(
            "lease",
            lease,
            "key",
            UUID.randomUUID(),
            "step",
            first.get("step"),
            "label",
            "GOOD",
            "edit",
            Map.of("item", "and"));
    admin.post(session + "/labels", label).json();
    JsonNode repeated = admin.post(session + "/labels", label).json();
    assertThat(repeated.get("history")).hasSize(1);
    assertThat(repeated.at("/history/0/span/start").asInt()).isEqualTo(8);
    assertThat(admin.get("/sessions").json().at("/0/good").asInt()).isOne();

    var undo = Map.of("lease", lease, "key", UUID.randomUUID(), "step", first.get("step"));
    JsonNode undone = admin.post(session + "/undo", undo).json();
    assertThat(undone.get("pending")).isEqualTo(first);
    assertThat(undone.get("history")).isEmpty();
  }

  @Test
  void aStaleLabelChangesNothing() {
    String session = paste("zzone zztwo");
    int step = next(session).at("/pending/step").asInt();
    String old = admin.post(session + "/lease", "").json().get("lease").asText();
    String lease = admin.post(session + "/lease", "").json().get("lease").asText();
    JsonNode before = next(session);

    assertThat(label(session, old, step).refusal(409)).contains("no longer hold");
    assertThat(label(session, lease, step + 1).refusal(409)).contains("moved on");
    assertThat(next(session)).isEqualTo(before);
  }

  @Test
  void theOptionsOfSuggestAreTaken() {
    var options =
        Map.of(
            "good",
            1,
            "labeler",
            "gold",
            "decoding",
            "sample",
            "method",
            "asg",
            "goldColumn",
            "tags");
    String id =
        admin
            .post(
                "/session-files?filename=a.csv&"
                    + Joiner.on('&').withKeyValueSeparator('=').join(options),
                "text,tags\nzzno zzyes zzlate,zzyes\n")
            .json()
            .at("/0/id")
            .asText();

    JsonNode state = next("/sessions/" + id);
    assertThat(state.get("history").findValuesAsText("label")).containsExactly("BAD", "GOOD");
    assertThat(state.get("stop").asText()).isEqualTo("good");
  }

  @Test
  void aDefaultModelNeedsNoAdminThoughItIsNotInTheCache() {
    String folder =
        Path.of(System.getProperty("winnow.root"), "engine/src/test/resources/reference/llama")
            .toString();
    Map<String, String> environment = new HashMap<>(TestStack.get().settings().environment());
    environment.put("WINNOW_SESSION_MODEL", folder);
    try (var services = new Services(new Settings(environment), _ -> {});
        Server server =
            Server.start(services, new Server.Options("127.0.0.1", 0, new Site(null), 100))) {
      ApiClient person = TestServer.person(false);
      var client =
          new ApiClient(ApiClient.of(server.port()).address(), person.name(), person.headers());

      assertThat(client.get("/models/defaults").json().at("/sessions/downloaded").asBoolean())
          .isFalse();
      assertThat(client.post("/sessions", Map.of("text", "zza")).json().get("model").asText())
          .endsWith("llama");
    }
  }

  @Test
  void aFailedSessionSaysWhy() {
    assertThat(next(paste("zzfail")).get("run"))
        .hasToString("{\"status\":\"FAILED\",\"failure\":\"The model refuses this one.\"}");
  }

  @Test
  void aFileGivesASessionForEachDocumentAndABadOneNone() {
    assertThat(
            admin.post("/session-files?filename=rows.jsonl", "{\"text\":\"zza\"}\n{").refusal(400))
        .startsWith("rows.jsonl");
    assertThat(admin.get("/sessions").json()).isEmpty();

    admin.post("/session-files?filename=rows.csv&steps=2", "id,text\na,zza\nb,zzb\n").json();
    JsonNode newest = admin.get("/sessions?limit=1").json().get(0);
    assertThat(newest.get("name").asText()).isEqualTo("b");
    assertThat(
            admin
                .get("/sessions?before=" + newest.get("createdAt").asText())
                .json()
                .findValuesAsText("name"))
        .containsExactly("a");
    assertThat(TestServer.person(true).get("/sessions").json()).isEmpty();
  }

  static List<Map<String, String>> adminsChoices() {
    String url = TestServer.stranger().address() + "/none";
    return List.of(
        Map.of("model", url),
        Map.of("model", "./folder"),
        Map.of("model", "nobody/not-downloaded"),
        Map.of("labeler", url),
        Map.of("adapter", "./folder"),
        Map.of("adapter", "target"),
        Map.of("task", TASK + "labeler: " + url),
        Map.of("task", TASK + "adapter: ./folder"),
        Map.of("task", TASK + "qaAdapter: ./folder"),
        Map.of("task", TASK + "content: {instruction: Ask., model: '" + url + "'}"));
  }

  @ParameterizedTest
  @MethodSource("adminsChoices")
  void onlyAnAdminGivesUrlsPathsAndNewModels(Map<String, String> options) {
    assertThat(
            TestServer.person(false)
                .post("/sessions", Map.of("text", "zza", "options", options))
                .refusal(403))
        .contains("Only an admin");
  }

  @Test
  void anybodyCanTryAnExampleOnceTheModelIsThere() {
    paste("zza");
    ApiClient person = TestServer.person(false);
    assertThat(person.get("/models/defaults").json().at("/sessions/downloaded").asBoolean())
        .isTrue();
    assertThat(person.get("/tasks").json().findValuesAsText("name")).contains("keywords");
    for (String name : person.get("/examples").json().findValuesAsText("filename")) {
      assertThat(person.get("/examples/" + name).status()).isEqualTo(200);
    }
    String story = person.get("/examples/story.txt").body();
    assertThat(person.post("/session-files?filename=story.txt&task=answers", story).json())
        .hasSize(1);
  }

  @Test
  void queuesShowTheirWorkersToAdminsAlone() {
    next(paste("zza"));
    JsonNode model = TestServer.person(false).get("/queues").json().get(1);
    assertThat(model.get("role").asText()).isEqualTo("MODEL");
    assertThat(model.get("served").asBoolean()).isTrue();
    assertThat(model.get("workers")).isEmpty();
    assertThat(admin.get("/queues").json().at("/1/workers")).isNotEmpty();
  }

  private ApiClient.Reply label(String session, String lease, int step) {
    return admin.post(
        session + "/labels",
        Map.of("lease", lease, "key", UUID.randomUUID(), "step", step, "label", "BAD"));
  }

  private String paste(String text) {
    return "/sessions/" + admin.post("/sessions", Map.of("text", text)).json().get("id").asText();
  }

  private JsonNode next(String session) {
    return admin.get(session + "/state?waitSeconds=25").json();
  }
}

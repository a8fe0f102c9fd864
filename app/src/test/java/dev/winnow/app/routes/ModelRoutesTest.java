package dev.winnow.app.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.TestServer;
import dev.winnow.app.model.WorkerModels;
import dev.winnow.app.session.WordModels;
import dev.winnow.app.summary.ScriptedWriters;
import dev.winnow.core.Json;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Training and evaluation, started and read over HTTP. */
class ModelRoutesTest {
  private static final TestStack STACK = TestStack.get();

  private final ApiClient admin = TestServer.person(true);
  @TempDir Path folder;

  @Test
  void aTrainingRunHasItsCurveAndItsAdapter() throws IOException {
    String model =
        Path.of(System.getProperty("winnow.root"), "engine/src/test/resources/reference/llama")
            .toString();
    try (var _ = STACK.workers(WorkerModels.create(STACK.services()))) {
      String query =
          "?filename=a.jsonl&name=served&batch=4&model="
              + URLEncoder.encode(model, StandardCharsets.UTF_8);
      STACK.cli("train", "--resume", start("/trainings" + query), "--json").json();
    }
    JsonNode listed = admin.get("/trainings").json().get(0);
    JsonNode run = admin.get("/trainings/" + listed.get("id").asText()).json();

    assertThat(run.get("name").asText()).isEqualTo("served");
    assertThat(run.get("curve"))
        .hasSize(listed.get("steps").asInt())
        .allMatch(step -> step.get("loss").asDouble() > 0);
    assertThat(admin.get("/adapters").json().findValuesAsText("hash"))
        .contains(run.at("/finished/adapter").asText());
    assertThat(TestServer.person(false).get("/trainings").json()).isEmpty();
  }

  @Test
  void anEvaluationEndsInItsReportAndItsSessionsAreNotListedAsTheOwners() throws IOException {
    int sessions = admin.get("/sessions").json().size();
    try (var _ = STACK.workers(WordModels.create())) {
      String path = "/evaluations/" + start("/evaluations?filename=a.jsonl&steps=2&arm=feedback");
      assertThat(report(path).get("sections")).hasSize(1);
    }
    assertThat(admin.get("/evaluations").json().at("/0/trials/done").asInt()).isEqualTo(20);
    assertThat(admin.get("/sessions").json()).hasSize(sessions);
  }

  @Test
  void summariesAndQuestionsAreEvaluatedToo() {
    String model = "&model=HuggingFaceTB/SmolLM2-135M-Instruct";
    String meeting =
        Json.write(
            Map.of(
                "turns",
                ScriptedWriters.transcript(6).turns(),
                "summary",
                "They spoke of prices."));
    try (var _ = STACK.workers(_ -> ScriptedWriters.create(8192))) {
      JsonNode started =
          admin
              .post("/summary-evaluations?filename=m.jsonl&arm=random,check=off" + model, meeting)
              .json();
      assertThat(started.get("title").asText()).isEqualTo("summaries on m.jsonl");
      assertThat(report("/evaluations/" + started.get("id").asText()).findValuesAsText("metric"))
          .contains("ROUGE-L");
    }
    try (var _ = STACK.workers(WordModels.create())) {
      JsonNode started =
          admin
              .post(
                  "/writing-evaluations?filename=q.csv&side=question&arm=none" + model,
                  "text,question,answer\nAn owl flew off.,Which?,owl\n")
              .json();
      assertThat(started.get("title").asText()).isEqualTo("questions on q.csv");
      assertThat(report("/evaluations/" + started.get("id").asText()).findValuesAsText("metric"))
          .contains("ROUGE-L");
    }
    assertThat(admin.post("/summary-evaluations?filename=m.jsonl", "{\"turns\": []}").refusal(400))
        .startsWith("m.jsonl");
  }

  private JsonNode report(String path) {
    return Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> admin.get(path).json(), found -> found.hasNonNull("report"))
        .get("report");
  }

  private String start(String path) throws IOException {
    return admin
        .send("POST", path, HttpRequest.BodyPublishers.ofFile(gold()))
        .json()
        .get("id")
        .asText();
  }

  private Path gold() throws IOException {
    List<String> rows =
        IntStream.range(0, 20)
            .mapToObj(
                "{\"text\": \"The old woman served %d zzbees in the green garden.\", \"keywords\": [\"zzbees\"]}"
                    ::formatted)
            .toList();
    return Files.write(folder.resolve("served.jsonl"), rows);
  }
}

package dev.winnow.app.summary;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.TestServer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SummaryRoutesTest {
  private static final String UPLOAD =
      "/summaries?filename=prices.txt&model=HuggingFaceTB/SmolLM2-135M-Instruct&language=en";
  private static final String TRANSCRIPT =
      ScriptedWriter.meeting("prices", 250).turns().stream()
          .map(turn -> turn.speaker() + ": " + turn.text())
          .collect(joining("\n"));

  private final ScriptedWriter model = new ScriptedWriter(8192);
  private final TestStack.InProcessWorkers workers = TestStack.get().workers(_ -> model);
  private final ApiClient owner = TestServer.person(true);

  @AfterEach
  void stopWorkers() {
    workers.close();
  }

  @Test
  void aTranscriptIsFollowedReadReviewedAndDownloaded() {
    var held = new CountDownLatch(1);
    model.beforeWriting = _ -> Uninterruptibles.awaitUninterruptibly(held);
    String path = "/summaries/" + owner.post(UPLOAD, TRANSCRIPT).json().at("/0/id").asText();
    JsonNode drafting = owner.get(path + "/progress?waitSeconds=25&stage=SEGMENTING").json();
    ApiClient.Reply early = owner.get(path);
    held.countDown();
    assertThat(drafting.get("stage").asText()).isEqualTo("DRAFTING");
    assertThat(drafting.at("/run/status").asText()).isEqualTo("RUNNING");
    early.refusal(409);

    JsonNode page = finished(path);
    assertThat(page.get("turns")).hasSize(250);
    assertThat(page.get("tree")).isNotEmpty();
    assertThat(page.at("/summary/segments")).hasSize(drafting.get("segments").asInt());
    assertThat(page.at("/summary/sentences/0/turns")).isNotEmpty();

    int other = page.at("/summary/segments/0/chosen").asInt() == 0 ? 1 : 0;
    review(
            path,
            1,
            Map.of(
                "action", "mark", "segment", 0, "candidates", List.of(other), "standing", "PINNED"))
        .json();
    assertThat(finished(path).at("/summary/segments/0/chosen").asInt()).isEqualTo(other);
    review(path, 1, Map.of("action", "edit", "sentence", 0, "text", "Lost.")).refusal(409);
    review(path, 2, Map.of("action", "edit", "sentence", 0)).refusal(400);
    review(path, 2, Map.of("action", "shout")).refusal(400);
    review(path, 2, Map.of("action", "edit", "sentence", 0, "text", "Marmalade is <dear>.")).json();
    review(path, 3, Map.of("action", "approve", "version", 3)).json();

    assertThat(finished(path).get("history")).hasSize(3);
    assertThat(owner.get(path + "/file?format=html").body()).contains("Marmalade is &lt;dear&gt;.");
    assertThat(owner.get(path + "/file?format=markdown&version=1").header("Content-Disposition"))
        .endsWith("prices.v1.md");
    assertThat(owner.get("/summaries").json().at("/0/finished").asBoolean()).isTrue();
    assertThat(
            owner
                .get("/audit/events?text=marmalade&model=HuggingFaceTB/SmolLM2-135M-Instruct")
                .json()
                .at("/hits/0/excerpt")
                .asText())
        .startsWith("Marmalade");
  }

  @Test
  void aBadFileOrOptionStartsNothing() {
    assertThat(owner.post(UPLOAD, "").refusal(400)).startsWith("prices.txt");
    owner.post(UPLOAD + "&words=1", TRANSCRIPT).refusal(400);
    TestServer.person(false)
        .post("/summaries?filename=a.txt&model=./folder", TRANSCRIPT)
        .refusal(403);
    assertThat(owner.get("/summaries").json()).isEmpty();
  }

  private ApiClient.Reply review(String path, int version, Map<String, Object> review) {
    return owner.post(path + "/reviews", Map.of("version", version, "review", review));
  }

  private JsonNode finished(String path) {
    JsonNode progress = owner.get(path + "/progress").json();
    while (!progress.get("stage").asText().equals("DONE")) {
      assertThat(progress.at("/run/status").asText()).isEqualTo("RUNNING");
      progress =
          owner
              .get(path + "/progress?waitSeconds=25&stage=" + progress.get("stage").asText())
              .json();
    }
    return owner.get(path).json();
  }
}

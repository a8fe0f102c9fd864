package dev.winnow.app.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.TestServer;
import dev.winnow.app.model.WorkerModels;
import dev.winnow.app.session.WordModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was run on the terminal, as the API shows it. */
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
      STACK
          .cli("train", gold(), "--model", model, "--name", "served", "--batch", "4", "--json")
          .json();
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
  void anEvaluationHasTheReportThatTheTerminalPrinted() throws IOException {
    JsonNode printed;
    try (var _ = STACK.workers(WordModels.create())) {
      printed =
          STACK.cli("evaluate", gold(), "--limit", "3", "--steps", "2", "--json").json().getFirst();
    }
    String id = printed.get("evaluation").asText();

    assertThat(admin.get("/evaluations").json().at("/0/trials/done").asInt()).isEqualTo(3);
    assertThat(admin.get("/evaluations/" + id).json().at("/report/sections"))
        .isEqualTo(printed.get("sections"));
  }

  private String gold() throws IOException {
    List<String> rows =
        IntStream.range(0, 20)
            .mapToObj(
                "{\"text\": \"The old woman served %d zzbees in the green garden.\", \"keywords\": [\"zzbees\"]}"
                    ::formatted)
            .toList();
    return Files.write(folder.resolve("served.jsonl"), rows).toString();
  }
}

package dev.winnow.app.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.Json;
import dev.winnow.workflows.session.SessionWorkflow;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestCommandTest {
  private static final TestStack STACK = TestStack.get();
  private static TestStack.InProcessWorkers workers;

  @TempDir Path folder;

  @BeforeAll
  static void startWorkers() {
    var model = new WordModel();
    workers = STACK.workers(_ -> model);
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void manyDocumentsComeInOrderAndOneFailureLosesNoOther() throws IOException {
    String rows =
        IntStream.range(0, 60)
            .mapToObj(
                i ->
                    Json.write(
                        Map.of(
                            "id",
                            "d" + i,
                            "text",
                            i == 7 ? "zzfail" : "zza" + i + " zzwanted",
                            "keywords",
                            List.of("zzwanted"))))
            .collect(joining("\n"));
    CommandResult result = STACK.cli("suggest", file("rows.jsonl", rows), "--json", "--steps", "2");
    List<JsonNode> lines = result.out().lines().map(l -> Json.read(l, JsonNode.class)).toList();

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("d7 failed", "The model refuses this one.");
    assertThat(lines)
        .map(line -> line.get("id").asText())
        .isEqualTo(IntStream.range(0, 60).mapToObj(i -> "d" + i).toList());
    assertThat(lines).filteredOn(line -> line.get("stop").asText().equals("steps")).hasSize(59);
    assertThat(lines.getFirst().fieldNames())
        .toIterable()
        .containsExactly("id", "session", "stop", "steps");
    assertThat(lines.getFirst().get("steps").get(1).toString())
        .isEqualTo("{\"item\":\"zzwanted\",\"label\":\"GOOD\",\"logProb\":-1.0,\"content\":null}");
  }

  @Test
  void theSameCommandPrintsTheSameSessionUnlessItIsFresh() throws IOException {
    String file = file("same.txt", "zzsame zzagain");
    JsonNode first = STACK.cli("suggest", file, "--json").json().getFirst();
    CommandResult again = STACK.cli("suggest", file, "--json");
    String id = first.get("session").asText();

    assertThat(again.json()).containsExactly(first);
    assertThat(again.err()).contains("already finished");
    assertThat(STACK.cli("suggest", file, "--json", "--seed", "1").out()).doesNotContain(id);
    assertThat(STACK.cli("suggest", file, "--json", "--fresh").out()).doesNotContain(id);
    assertThat(STACK.cli("suggest", "--json", "--resume", id.substring(0, 8)).json())
        .containsExactly(first);
  }

  @Test
  void aPersonLabelsEditsUndoesQuitsAndReopens() throws IOException {
    String[] command = {"suggest", file("hand.txt", "zza zzb zzc"), "--steps", "3", "--json"};
    JsonNode paused = STACK.cliTyping("gxbuemine\nq", command).json().getFirst();
    assertThat(paused.get("stop").asText()).isEqualTo("paused");
    assertThat(paused.findValuesAsText("item")).containsExactly("zza", "mine");

    JsonNode finished = STACK.cliTyping("b", command).json().getFirst();
    assertThat(finished.findValuesAsText("label")).containsExactly("GOOD", "GOOD", "BAD");

    String id = finished.get("session").asText();
    assertThat(STACK.cliTyping("g", "suggest", "--resume", id, "--undo").out())
        .isEqualTo("GOOD     zza\nGOOD     mine\nGOOD     zzc\n");
    assertThat(STACK.cli("audit", "show", id).out())
        .contains("Edited to   mine", "== Undone 2", "by " + STACK.services().user());
  }

  @Test
  void answersGetQuestionsAndTheQaLabeler() throws IOException {
    JsonNode line =
        STACK.cli("suggest", file("qa.txt", "zzfox"), "--task", "answers", "--json").json().get(0);
    JsonNode audit =
        STACK.cli("audit", "show", line.get("session").asText(), "--json").json().get(0);

    assertThat(line.findValuesAsText("content")).containsExactly("Which?");
    assertThat(audit.at("/steps/0/labeler").asText()).isEqualTo("qa");
    assertThat(audit.at("/steps/0/completion").asText()).isEqualTo(" zzfox }");
  }

  @Test
  void theTaskInTheManualRuns() throws IOException {
    String page = Files.readString(Path.of(System.getProperty("winnow.root"), "docs/tasks.md"));
    String yaml = page.substring(page.indexOf("```yaml") + 7, page.indexOf("\n```\n"));

    assertThat(STACK.cli("suggest", file("r.txt", "zzrisk"), "--task", file("r.yaml", yaml)).out())
        .contains("zzrisk  →  Which?");
  }

  @Test
  void aWebhookIsRetriedHeldToItsReplyAndKeptSecret() throws IOException {
    Queue<String> replies =
        new ConcurrentLinkedQueue<>(
            List.of("503", "{\"label\":\"GOOD\"}", "{\"label\":\"maybe\"}", "{\"label\":\"bad\"}"));
    List<JsonNode> questions = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          questions.add(Json.MAPPER.readTree(exchange.getRequestBody()));
          String reply = replies.remove();
          exchange.sendResponseHeaders(reply.equals("503") ? 503 : 200, reply.length());
          exchange.getResponseBody().write(reply.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      String url = "http://localhost:" + server.getAddress().getPort() + "/label?token=s3cret";
      String[] command = {"suggest", file("hook.txt", "zzx zzy"), "--labeler", url, "--json"};
      CommandResult failed = STACK.cli(command);
      String id = Json.read(failed.out(), JsonNode.class).get("session").asText();
      var history =
          STACK.services().temporal().fetchHistory(SessionWorkflow.id(UUID.fromString(id)));

      assertThat(failed.exitCode()).isOne();
      assertThat(failed.err()).contains("must answer");
      assertThat(STACK.cli(command).json().getFirst().findValuesAsText("label"))
          .containsExactly("GOOD", "BAD");
      assertThat(questions)
          .map(q -> q.get("item").asText())
          .containsExactly("zzx", "zzx", "zzy", "zzy");
      assertThat(questions.getFirst().fieldNames())
          .toIterable()
          .containsExactly("session", "text", "item", "content");
      assertThat(
              failed
                  + history.getHistory().toByteString().toString(ISO_8859_1)
                  + STACK.cli("audit", "show", id, "--json"))
          .doesNotContain("s3cret");
    } finally {
      server.stop(0);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--task, keyword, no such task",
    "--labeler, golden, --labeler must be",
    "--labeler, gold, has no gold items",
    "--labeler, qa, has no 'content'",
    "--labeler, ftp://host/s3cret, URL is not valid",
    "--steps, 0, --steps is 0",
    "--decoding, beam, --decoding",
    "--model, /no/such/folder, /no/such/folder"
  })
  void badInputIsRefusedBeforeTheStackStarts(String option, String value, String message)
      throws IOException {
    Path home = folder.resolve("home");
    String[] command = {"suggest", file("a.txt", "Some text."), option, value};
    CommandResult result =
        CommandResult.inProcess(TestStack.settings(home, Map.of()), null, command);

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message).doesNotContain("s3cret").hasLineCount(1);
    assertThat(home).doesNotExist();
  }

  private String file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }
}

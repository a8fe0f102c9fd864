package dev.winnow.app.routes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.TestServer;
import dev.winnow.app.model.WorkerModels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/api.md as they are written, on the real default model. */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("winnow.root"));
  private static TestStack.InProcessWorkers workers;

  @TempDir Path folder;

  @BeforeAll
  static void startWorkers() {
    workers = TestStack.get().workers(WorkerModels.create(TestStack.get().services()));
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void thePythonExampleLabelsASession() throws Exception {
    assertThat(run("python", "python3").lines())
        .hasSize(2)
        .allMatch(line -> line.matches("(GOOD|BAD) .+"));
  }

  @Test
  void theCurlExampleGetsTheFirstItem() throws Exception {
    assertThat(run("bash", "bash")).contains("\"pending\":{\"step\":2,\"item\":");
  }

  private String run(String language, String program) throws Exception {
    String script =
        Pattern.compile("(?s)```" + language + "\n(.*?)```")
            .matcher(Files.readString(ROOT.resolve("docs/api.md")))
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    ApiClient admin = TestServer.person(true);
    Path output = folder.resolve("output");
    var command = new ProcessBuilder(program, "-c", script).directory(ROOT.toFile());
    command.environment().put("WINNOW_URL", admin.address().toString());
    command
        .environment()
        .put("WINNOW_TOKEN", admin.headers().get("Authorization").replace("Bearer ", ""));
    command.environment().put("no_proxy", admin.address().getHost());
    Process process = command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
      assertThat(process.exitValue()).as(Files.readString(output)).isZero();
      return Files.readString(output);
    } finally {
      process.destroy();
    }
  }
}

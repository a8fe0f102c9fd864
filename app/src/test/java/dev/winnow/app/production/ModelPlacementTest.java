package dev.winnow.app.production;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.app.CommandResult;
import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import dev.winnow.app.model.WorkerModels;
import dev.winnow.app.routes.Choices;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.worker.Role;
import dev.winnow.app.worker.Workers;
import dev.winnow.core.model.Models;
import dev.winnow.core.session.Labeling;
import dev.winnow.store.session.RecordedSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which machine runs a model, and whether it computes what the CPU does. */
class ModelPlacementTest {
  private static final TestStack STACK = TestStack.get();

  @TempDir Path folder;

  @Test
  void aModelThatIsTooLargeHereWaitsForAWorkerThatHoldsIt() throws IOException {
    String huge = hugeModel();
    assertThatThrownBy(() -> Choices.models(STACK.services()).pin(huge))
        .hasMessageContaining("GB of memory");

    try (var services =
        new Services(Home.configured(STACK.services(), folder, Map.of()), _ -> {})) {
      assertThat(Choices.models(services).pin(huge).parameters()).isGreaterThan(10_000_000_000L);
      RecordedSession opened = new Samples(services).session(new Labeling.Gold(), 2, huge);
      var refusals = new AtomicInteger();
      Models real = WorkerModels.create(services);
      Models counted =
          model -> {
            refusals.addAndGet(model.id().equals(huge) ? 1 : 0);
            return real.get(model);
          };
      STACK.workers(counted).close();
      Workers small =
          Workers.start(
              services, Set.of(Role.WORKFLOW, Role.MODEL), Workers.features(), () -> counted);
      try (var run = new SessionService(services).start(opened)) {
        Samples.soon().until(() -> refusals.get() > 3);
        try (var _ = STACK.workers(Scripted.models())) {
          run.await();
        }
      } finally {
        small.halt();
      }
      assertThat(new SessionService(services).get(opened.id()).session().history()).hasSize(2);
    }
  }

  @Test
  void theDoctorComparesThisPrecisionWithFp32() {
    var settings = TestStack.settings(folder, Map.of("WINNOW_PRECISION", "bf16"));
    CommandResult result =
        CommandResult.inProcess(
            settings, null, "doctor", "--only=device", "--json", "--model", Scripted.PROPOSER);

    assertThat(result.json().getLast().get("detail").asText())
        .contains("in bf16", "on average")
        .doesNotContain("0.0000");
    assertThat(folder).isEmptyDirectory();
  }

  private String hugeModel() throws IOException {
    Path tiny = Path.of(Scripted.PROPOSER);
    Path huge = Files.createDirectory(folder.resolve("huge"));
    for (String name : Set.of("tokenizer.json", "model.safetensors")) {
      Files.copy(tiny.resolve(name), huge.resolve(name));
    }
    Files.writeString(
        huge.resolve("config.json"),
        Files.readString(tiny.resolve("config.json"))
            .replace("\"num_hidden_layers\": 2", "\"num_hidden_layers\": 200000000"));
    return huge.toString();
  }
}

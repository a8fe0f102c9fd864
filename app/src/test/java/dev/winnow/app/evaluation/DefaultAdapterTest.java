package dev.winnow.app.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import dev.winnow.app.model.AdapterService;
import dev.winnow.app.routes.Choices;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.text.Document;
import dev.winnow.formats.task.TaskFiles;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DefaultAdapterTest {
  private final Services services = TestStack.get().services();
  private final SessionPlanner planner = new SessionPlanner(services, Choices.models(services));

  @Test
  void everyArmUnderQaHasTheAdapterThatExpectsNoTaste() {
    assertThat(adapters(List.of("feedback"), null))
        .hasSize(4)
        .allMatch(hash -> AdapterService.isShippedAs("answers-qa", hash));
  }

  @Test
  void peopleTastesAndThoseWhoAskHaveTheOther() {
    assertThat(
            List.of(
                planner.byHand(TaskFiles.load("answers"), null, null, null).proposer().adapter(),
                adapters(List.of("feedback"), List.of("short")).getFirst(),
                adapters(List.of("feedback:answers"), null).getFirst()))
        .allMatch(hash -> AdapterService.isShippedAs("answers", hash));
  }

  private List<String> adapters(List<String> arms, List<String> tastes) {
    var document = new Document("d", "A fox ran home.", List.of(), Map.of());
    return new SessionComparison(arms, true, tastes, "answers", null, null, null, null, null)
        .plan(planner, TaskFiles.load("answers"), "title", List.of(document)).arms().stream()
            .map(arm -> arm.settings().proposer().adapter())
            .toList();
  }
}

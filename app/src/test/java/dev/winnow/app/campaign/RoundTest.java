package dev.winnow.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import dev.winnow.app.model.WorkerModels;
import dev.winnow.app.routes.Choices;
import dev.winnow.app.session.SessionWorkers;
import dev.winnow.app.worker.Feature;
import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Models;
import dev.winnow.core.task.Task;
import dev.winnow.core.training.TrainingRun;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.store.campaign.LabeledTexts;
import dev.winnow.store.training.TrainingRuns;
import dev.winnow.workflows.training.TrainingSteps;
import dev.winnow.workflows.training.TrainingWorkflowImpl;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Rounds with a scripted trainer, whose adapter has either learnt the labeler's taste or nothing.
 */
class RoundTest {
  private static final TestStack STACK = Team.STACK;

  private volatile String adapter = "idle";

  @Test
  void onlyABetterAdapterIsPromotedAndThatCanBeTakenBack() {
    var model = new ScriptedModel(false);
    try (var _ =
        STACK.workers(
            _ -> model, List.of(new SessionWorkers(), new CampaignWorkers(), trainer()))) {
      String[] texts = texts("zzbad%1$d zzgood%1$d");
      ModelRef pinned =
          Choices.models(STACK.services()).pin("HuggingFaceTB/SmolLM2-135M-Instruct").ref();
      Team team = Team.of(ScriptedModel.settings(TaskFiles.load("keywords"), pinned, 2), texts);
      assertThat(team.post("/rounds", "").refusal(400)).contains("There are 0");
      List<Annotator> people = finishAll(team);

      JsonNode idle = STACK.cli("campaign", "retrain", team.name(), "--json").json().getFirst();
      assertThat(idle.get("state").asText()).isEqualTo("NOT_BETTER");
      assertThat(team.get("").at("/campaign/adapter").isNull()).isTrue();
      var runs = new TrainingRuns(STACK.database());
      assertThat(runs.documents(UUID.fromString(idle.get("training").asText()), false))
          .hasSize(texts.length - idle.at("/trial/documents").asInt())
          .map(text -> text.material().text())
          .doesNotContainAnyElementsOf(
              Lists.transform(
                  new LabeledTexts(STACK.database(), team.id()).finished(true, 100),
                  text -> text.document().text()));

      Annotator ann = people.getFirst();
      team.upload("before.txt", "zzbad zzgood before").json();
      ann.next();
      adapter = ScriptedModel.LEARNT;
      STACK
          .database()
          .jdbi()
          .useHandle(
              handle ->
                  handle.execute(
                      "UPDATE campaign_round SET labels = 0 WHERE campaign_id = ?", team.id()));
      team.put("/rules", Map.of("retrainEvery", 100)).json();
      await()
          .atMost(Duration.ofSeconds(60))
          .untilAsserted(
              () ->
                  assertThat(team.list("/rounds", "state"))
                      .containsExactly("PROMOTED", "NOT_BETTER"));
      ann.finish();
      team.upload("after.txt", "zzbad zzgood after").json();
      ann.next();
      assertThat(ann.item()).isEqualTo("zzgood");
      ann.label("GOOD");
      assertThat(
              team.get("/statistics")
                  .get("adapters")
                  .valueStream()
                  .map(
                      tally ->
                          tally.get("key").asText()
                              + " "
                              + tally.get("good")
                              + "/"
                              + tally.get("labels")))
          .containsExactly("none 71/142", "learnt 1/1");

      team.post("/rounds/1/rollback", "").refusal(400);
      assertThat(STACK.cli("campaign", "rollback", team.name()).out())
          .contains("Round 2  ROLLED_BACK");
      assertThat(team.get("").at("/campaign/adapter").isNull()).isTrue();
    }
  }

  @Test
  void theRealTrainerLearnsFromTheLabels() {
    Path tiny =
        Path.of(System.getProperty("winnow.root"), "engine/src/test/resources/reference/llama");
    ModelRef pinned = Choices.models(STACK.services()).pin(tiny.toString()).ref();
    Task task = Choices.task("name: t\nversion: 1\ninstruction: Find.\n");
    Team team;
    try (var _ = STACK.workers(_ -> new ScriptedModel(false))) {
      team = Team.of(ScriptedModel.settings(task, pinned, 2), texts("zzbad zzgood %d"));
      finishAll(team);
    }
    try (var _ = STACK.workers(WorkerModels.create(STACK.services()))) {
      JsonNode round = STACK.cli("campaign", "retrain", team.name(), "--json").json().getFirst();

      assertThat(round.at("/trial/candidate").asDouble()).as(round.toString()).isEqualTo(1);
      assertThat(round.get("candidate").asText()).hasSize(64);
    }
  }

  private static String[] texts(String pattern) {
    return IntStream.range(0, 70).mapToObj(pattern::formatted).toArray(String[]::new);
  }

  private static List<Annotator> finishAll(Team team) {
    return Stream.generate(team::annotator).limit(4).toList().stream()
        .gather(Gatherers.mapConcurrent(4, RoundTest::finishOwn))
        .toList();
  }

  private static Annotator finishOwn(Annotator person) {
    while (person.next().equals("session")) {
      person.finish();
    }
    return person;
  }

  private Feature trainer() {
    TrainingSteps steps =
        new TrainingSteps() {
          @Override
          public void prepare(UUID run) {
            var card = new AdapterCard(adapter, ScriptedModel.REF, null, null, Map.of());
            STACK
                .database()
                .jdbi()
                .useHandle(
                    handle ->
                        handle.execute(
                            "INSERT INTO adapter VALUES (?, '', '', ?::json) ON CONFLICT DO NOTHING",
                            adapter,
                            Json.write(card)));
          }

          @Override
          public boolean advance(UUID run) {
            new TrainingRuns(STACK.database())
                .finish(run, "round-" + run, new TrainingRun.Finished(adapter, Map.of()));
            return true;
          }
        };
    return new Feature() {
      @Override
      public List<Class<?>> workflows() {
        return List.of(TrainingWorkflowImpl.class);
      }

      @Override
      public List<Object> trainingActivities(Services services, Models models) {
        return List.of(steps);
      }
    };
  }
}

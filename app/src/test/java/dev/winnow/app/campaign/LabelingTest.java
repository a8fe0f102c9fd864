package dev.winnow.app.campaign;

import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.TestStack;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.workflows.campaign.CampaignWorkflow;
import dev.winnow.workflows.campaign.CampaignWorkflowImpl;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.testing.WorkflowReplayer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LabelingTest {
  private static final ScriptedModel MODEL = new ScriptedModel(true);
  static final String REASONS =
      "name: t\nversion: 1\ninstruction: Find.\nreasons:\n- {label: BAD, text: too broad}\n";
  private static TestStack.InProcessWorkers workers;

  @BeforeAll
  static void startWorkers() {
    workers = Team.STACK.workers(_ -> MODEL);
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void everyActionReachesThePromptTheListsAndTheCountsOnce() {
    Team team = Team.of(REASONS, 4, "😀 zzone zztwo zzthree zzfour missed");
    Annotator ann = team.annotator();
    assertThat(ann.next()).isEqualTo("session");
    Map<String, Object> bad =
        Map.of("key", randomUUID(), "action", "BAD", "step", ann.step(), "reason", "too broad");
    ann.act(bad);
    ann.act(bad);
    ann.label("SKIP");
    Map<String, Object> add =
        Map.of("key", randomUUID(), "action", "ADD", "edit", Map.of("item", "missed"));
    ann.act(add);
    ann.act(add);
    ann.send(Map.of("action", "ADD", "edit", Map.of("item", "Missed!"))).refusal(400);
    ann.send(Map.of("action", "GOOD", "step", ann.step(), "reason", "too broad")).refusal(400);
    ann.send(Map.of("action", "GOOD", "step", 1)).refusal(409);
    ann.post("comments", Map.of("key", randomUUID(), "step", ann.step(), "text", "Odd.")).json();
    ann.act(Map.of("action", "GOOD", "step", ann.step(), "edit", Map.of("item", "zzthree zzfour")));
    String last = ann.label("GOOD");

    assertThat(ann.finished()).isTrue();
    assertThat(explain(last).at("/step/prompt").asText())
        .endsWith("\nBAD { zzone } [too broad]\nGOOD { missed }\nGOOD { zzthree zzfour }\nGOOD {");
    assertThat(team.list("/items?status=all", "origin"))
        .containsExactly("MODEL", "EDITED", "ADDED", "MODEL", "MODEL");
    assertThat(team.get("/statistics").get("total"))
        .hasToString("{\"key\":\"all\",\"labels\":3,\"good\":2,\"added\":1,\"accepted\":3}");
    assertThat(team.get("/comments").at("/0/comment/text").asText()).isEqualTo("Odd.");
    assertThat(team.export("")).map(row -> row.get("start").asInt()).containsExactly(29, 14, 22);
    assertThat(ann.next()).isEqualTo("NOTHING_LEFT");
  }

  @Test
  void undoGoesBackOneActionAtATimeToTheStart() {
    Team team = Team.of("keywords", 2, "zzone zztwo zzthree first second");
    Annotator ann = team.annotator();
    ann.next();
    ann.label("GOOD");
    ann.act(Map.of("action", "ADD", "edit", Map.of("item", "first")));
    ann.label("GOOD");
    ann.act(Map.of("action", "ADD", "edit", Map.of("item", "second")));

    List<String> seen = new ArrayList<>();
    for (int left = 4; left > 0; left--) {
      assertThat(team.get("/items")).hasSize(left);
      assertThat(
              Team.STACK
                  .cli("audit", "show", ann.session(), "--json")
                  .json()
                  .getFirst()
                  .get("steps"))
          .hasSize(left + (ann.finished() ? 0 : 1));
      ann.act(Map.of("action", "UNDO", "step", ann.state.at("/history/" + (left - 1) + "/step")));
      seen.add(team.get("/documents").at("/0/state").asText() + " " + ann.item());
    }
    assertThat(seen).containsExactly("DONE ", "OPEN zztwo", "OPEN zztwo", "OPEN zzone");
    assertThat(team.get("").at("/campaign/labels/labels").asInt()).isZero();
    ann.act(Map.of("action", "GOOD", "step", ann.step(), "edit", Map.of("item", "first")));
    assertThat(team.list("/items", "item")).containsExactly("first");
  }

  @Test
  void bothAnswersArePreparedAndOnlyTheOneThatIsShownIsRecorded() {
    Team team = Team.of("keywords", 3, "zzearly zzlater zzlast");
    Annotator ann = team.annotator();
    ann.next();
    assertThat(MODEL.prompts)
        .anyMatch(prompt -> prompt.endsWith("GOOD { zzearly }\nGOOD {"))
        .anyMatch(prompt -> prompt.endsWith("BAD { zzearly }\nGOOD {"));
    var events = new Events(Team.STACK.database());
    UUID session = UUID.fromString(ann.session());
    assertThat(events.after(session, 0)).filteredOn(Event::hasPrompt).hasSize(1);

    MODEL.poison = "zzearly";
    try {
      JsonNode reply = ann.send(Map.of("action", "BAD", "step", ann.step())).json();
      assertThat(reply.at("/pending/item").asText()).isEqualTo("zzlater");
      assertThat(events.prompt(events.after(session, 0).getLast()).text())
          .endsWith("BAD { zzearly }\nGOOD {");
    } finally {
      MODEL.poison = "zzfail";
    }
  }

  @Test
  void aSessionHasOneHolderAndComesBackWhenTheyLeave() {
    Team team = Team.of("keywords", 3, "zzone zztwo zzthree");
    Annotator ann = team.annotator();
    Annotator bob = team.annotator();
    ann.next();
    JsonNode lease = ann.work.at("/session/lease");
    ann.next();
    assertThat(ann.work.at("/session/lease")).isEqualTo(lease);
    assertThat(bob.next()).isEqualTo("WITH_OTHERS");
    bob.work = ann.work;
    bob.post("heartbeat", Map.of()).refusal(409);
    ann.label("GOOD");

    team.leave();
    assertThat(bob.next()).isEqualTo("session");
    assertThat(bob.item()).isEqualTo("zztwo");
    ann.send(Map.of("action", "GOOD", "step", ann.step())).refusal(409);

    bob.post("release", Map.of("pass", true));
    assertThat(bob.next()).isEqualTo("WITH_OTHERS");
    assertThat(bob.next(true)).isEqualTo("session");
    assertThat(Team.STACK.cli("suggest", "--resume", bob.session()).exitCode()).isEqualTo(2);
  }

  @Test
  void aFailedDocumentIsListedHoldsUpNothingAndCanBeRetried() {
    Team team = Team.of("keywords", 1, "zzfail", "zzfine");
    Annotator ann = team.annotator();
    ann.next();
    assertThat(ann.item()).isEqualTo("zzfine");
    ann.finish();
    await()
        .untilAsserted(
            () ->
                assertThat(team.list("/documents?state=failed", "error"))
                    .containsExactly("The model refuses this one."));

    MODEL.poison = "nothing at all";
    try {
      assertThat(team.post("/retries", "").json().get("documents").asInt()).isOne();
      ann.next();
      assertThat(ann.item()).isEqualTo("zzfail");
    } finally {
      MODEL.poison = "zzfail";
    }
  }

  @Test
  void aFailureInMidSessionKeepsTheLabelAndFreesTheHolder() {
    Team team = Team.of("keywords", 2, "zzone zztwo");
    Annotator ann = team.annotator();
    ann.next();
    ann.send(Map.of("action", "GOOD", "step", ann.step(), "edit", Map.of("item", "zzfail"))).json();
    await().until(() -> ann.post("heartbeat", Map.of()).status() == 409);
    assertThat(team.list("/documents", "state")).containsExactly("FAILED");
    assertThat(team.list("/items", "item")).containsExactly("zzfail");
  }

  @Test
  void thePoolStaysSmallAndFollowsAssignments() {
    Team team = Team.of("keywords", 1);
    team.upload(
            "many.csv",
            "text,language\n"
                + IntStream.range(0, 300)
                    .mapToObj(i -> "zz%d,%s\n".formatted(i, i == 299 ? "de" : "en"))
                    .collect(joining()))
        .json();
    Annotator ann = team.annotator();
    team.put(
        "/assignments", Map.of("person", ann.client.name(), "metadata", Map.of("language", "de")));
    ann.next();
    assertThat(ann.item()).isEqualTo("zz299");
    ann.finish();
    assertThat(ann.next()).isEqualTo("WITH_OTHERS");
    assertThat(team.get("/documents?state=waiting&limit=1000").size()).isGreaterThan(290);
  }

  @Test
  void pauseTargetAndCloseEachStopNewWork() {
    Team team = Team.of("keywords", 2, "zzga zzgb", "zzgc zzgd");
    Annotator ann = team.annotator();
    ann.next();
    team.put("/state", Map.of("state", "PAUSED")).json();
    ann.finish();
    assertThat(ann.next()).isEqualTo("PAUSED");
    team.put("/state", Map.of("state", "RUNNING")).json();
    team.put("/rules", Map.of("target", 2)).json();
    assertThat(ann.next()).isEqualTo("TARGET_REACHED");
    team.put("/rules", Map.of("target", 0)).json();
    assertThat(ann.next()).isEqualTo("session");

    team.put("/state", Map.of("state", "CLOSED")).json();
    ann.send(Map.of("action", "GOOD", "step", ann.step())).refusal(409);
    assertThat(ann.next()).isEqualTo("CLOSED");
    team.put("/state", Map.of("state", "RUNNING")).refusal(400);
    team.upload("more.txt", "zzmore").refusal(400);
  }

  @Test
  void temporalHoldsNoTextAndTheCampaignsHistoryReplays() throws Exception {
    Team team = Team.of("keywords", 1, "zzsecret");
    team.annotator().next();
    new CampaignService(Team.STACK.services()).refill(team.id());
    WorkflowExecutionHistory history =
        Team.STACK.services().temporal().fetchHistory(CampaignWorkflow.id(team.id()));
    assertThat(history.getHistory().toByteString().toString(StandardCharsets.ISO_8859_1))
        .contains(team.id().toString())
        .doesNotContain("zzsecret", team.name());
    WorkflowReplayer.replayWorkflowExecution(history, CampaignWorkflowImpl.class);
  }

  @Test
  void takenWorkFailsNoTaskWhileTheWorkflowContinuesAsNew() {
    Team team = Team.of("keywords", 1);
    var service = new CampaignService(Team.STACK.services());
    WorkflowClient temporal = Team.STACK.services().temporal();
    String id = CampaignWorkflow.id(team.id());
    service.refill(team.id());
    Supplier<String> run =
        () -> temporal.newUntypedWorkflowStub(id).describe().getExecution().getRunId();
    String first = run.get();

    IntStream.range(0, 4)
        .boxed()
        .gather(
            Gatherers.mapConcurrent(
                4,
                sender -> {
                  while (run.get().equals(first)) {
                    service.refill(team.id());
                  }
                  return sender;
                }))
        .forEach(_ -> {});

    assertThat(temporal.fetchHistory(id, first).getEvents())
        .noneMatch(HistoryEvent::hasWorkflowTaskFailedEventAttributes);
  }

  private static JsonNode explain(String id) {
    return Team.STACK.cli("audit", "explain", id, "--json").json().getFirst();
  }
}

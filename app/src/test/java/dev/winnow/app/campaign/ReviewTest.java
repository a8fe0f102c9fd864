package dev.winnow.app.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.TestStack;
import dev.winnow.store.audit.Erasures;
import dev.winnow.store.campaign.DocumentList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
  private static TestStack.InProcessWorkers workers;

  @BeforeAll
  static void startWorkers() {
    var model = new ScriptedModel(false);
    workers = Team.STACK.workers(_ -> model);
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void aDisagreementIsFoundBlindAndARulingChangesOnlyTheExport() {
    Team team = Team.of("answers", 3, "zzga zzgb zzbad");
    team.put("/rules", Map.of("overlap", 1)).json();
    team.put("/guidelines", Map.of("text", "First.")).json();
    Annotator ann = team.annotator();
    ann.next();
    ann.finish();
    team.put("/guidelines", Map.of("text", "Second.")).json();
    assertThat(ann.next()).isEqualTo("WITH_OTHERS");

    Annotator bob = team.annotator();
    for (String label : List.of("GOOD", "BAD", "BAD")) {
      assertThat(bob.next()).isEqualTo("check");
      assertThat(bob.work.toString()).doesNotContain("GOOD", "BAD", ann.client.name());
      assertThat(List.of(bob.check(label).status(), bob.check(label).status())).containsOnly(204);
    }
    bob.check("GOOD").refusal(409);
    assertThat(bob.next()).isEqualTo("NOTHING_LEFT");
    JsonNode agreement = team.get("/agreement");
    assertThat(agreement.get("alpha").asDouble()).isCloseTo(4.0 / 9, within(1e-9));
    assertThat(agreement.at("/pairs/0/kappa").asDouble()).isCloseTo(0.4, within(1e-9));

    assertThat(team.list("/items?status=disputed", "item")).containsExactly("zzgb");
    String disputed = team.list("/items?status=disputed", "id").getFirst();
    team.rule(Map.of("id", disputed, "label", "BAD")).json();
    assertThat(team.get("/items?status=disputed")).isEmpty();
    assertThat(team.export("")).map(row -> row.get("item").asText()).containsExactly("zzga");
    assertThat(Team.STACK.cli("audit", "explain", disputed).out())
        .contains(
            "GOOD by " + ann.client.name(),
            "BAD  by " + bob.client.name(),
            "BAD  by " + team.admin().name(),
            "zzbad",
            "First.")
        .doesNotContain("Second.");
    String later = team.list("/items?status=all", "id").getFirst();
    assertThat(
            team.admin()
                .get("/sessions/" + later.replace(".", "/steps/") + "/explanation")
                .json()
                .at("/step/prompt")
                .asText())
        .contains("GOOD { zzgb }");
  }

  @Test
  void manyAtOnceNeverOvershootAQuotaAndALeftClaimComesBack() {
    Team team = Team.of("keywords", 1, "zzga");
    team.put("/rules", Map.of("overlap", 1, "opinions", 2)).json();
    Annotator ann = team.annotator();
    ann.next();
    ann.finish();
    List<Annotator> others = Stream.generate(team::annotator).limit(8).toList();
    others.stream().gather(Gatherers.mapConcurrent(8, Annotator::next)).forEach(_ -> {});
    List<Annotator> claimants =
        others.stream().filter(other -> other.next().equals("check")).toList();
    assertThat(claimants).hasSize(2);

    claimants.getFirst().check("SKIPPED");
    team.leave();
    for (Annotator late : List.of(team.annotator(), team.annotator())) {
      assertThat(late.next()).isEqualTo("check");
      late.check("GOOD");
    }
    claimants.getLast().check("BAD").refusal(409);
    assertThat(team.annotator().next()).isEqualTo("NOTHING_LEFT");
  }

  @Test
  void goldItemsComeAtTheirRateAndStayOutOfAgreement() {
    Team team = Team.of("keywords", 2, "zzga zzgb", "zzgc zzgd");
    team.put("/rules", Map.of("goldShare", 0.5)).json();
    Annotator ann = team.annotator();
    ann.next();
    ann.finish();
    team.rule(
            team.list("/items", "id").stream()
                .map(id -> Map.of("id", id, "label", "BAD", "gold", true))
                .toArray())
        .json();

    Annotator bob = team.annotator();
    assertThat(bob.next()).isEqualTo("session");
    bob.finish();
    assertThat(bob.next()).isEqualTo("check");
    bob.check("GOOD");
    assertThat(bob.next()).isEqualTo("NOTHING_LEFT");
    JsonNode report = team.get("/agreement");
    assertThat(List.of(report.get("items"), report.at("/gold/0/items"), report.at("/gold/0/right")))
        .map(JsonNode::asInt)
        .containsExactly(0, 1, 0);
  }

  @Test
  void bulkRulingsAreAllOrNothingAndOutliveAnUndo() {
    Team team = Team.of("answers", 2, "😀 zzga zzgb fixed");
    Annotator ann = team.annotator();
    ann.next();
    int step = ann.step();
    String first = ann.label("GOOD");
    String second = ann.label("GOOD");
    Map<String, Object> withdrawal = Map.of("id", second, "label", "BAD");
    team.rule(withdrawal, Map.of("id", first, "label", "GOOD", "item", "not in the text"))
        .refusal(400);
    Team.of("keywords", 1).rule(withdrawal).refusal(400);
    assertThat(team.export("")).hasSize(2);

    team.rule(withdrawal, Map.of("id", first, "label", "GOOD", "item", "FIXED")).json();
    ann.act(Map.of("action", "UNDO", "step", step));
    assertThat(team.export("")).isEmpty();
    ann.label("BAD");
    assertThat(team.export(""))
        .map(row -> row.get("item").asText() + " " + row.get("start"))
        .containsExactly("fixed 12");
  }

  @Test
  void theSameQuestionOnAnotherDocumentIsFlaggedUntilOneIsWithdrawn() {
    Team team = Team.of("answers", 1, "zzgsame here", "zzgsame there", "zzgother");
    Annotator ann = team.annotator();
    while (ann.next().equals("session")) {
      ann.finish();
    }
    JsonNode flagged = team.get("/items?status=duplicate");
    assertThat(flagged).hasSize(1);
    assertThat(team.get("/items?text=ZZGS&labeler=" + ann.client.name())).hasSize(2);
    assertThat(team.get("/items?where=team=none")).isEmpty();
    team.rule(Map.of("id", flagged.at("/0/twin/id"), "label", "BAD")).json();
    assertThat(team.get("/items?status=duplicate")).isEmpty();
  }

  @Test
  void anImportIsAllOrNothingAndDoublesNothing(@TempDir Path folder) throws IOException {
    Team team = Team.of("keywords", 1);
    assertThat(
            team.upload("a.jsonl", "{\"text\": \"one\"}\n{\"text\": \"two\"}\n{broken\n")
                .refusal(400))
        .contains("a.jsonl", "3");
    assertThat(team.get("/documents")).isEmpty();

    String odd = "\\. \"quoted\"\n\\.\nNUL   😀";
    String rows =
        """
        {"id": "a", "text": "one"}
        {"id": "b", "text": "one"}
        {"text": "\\\\. \\"quoted\\"\\n\\\\.\\nNUL \\u0000 😀", "note": "\\u0000"}
        """;
    assertThat(
            team.admin()
                .post("/import-previews?filename=b.jsonl", rows)
                .json()
                .get("documents")
                .asInt())
        .isEqualTo(3);
    assertThat(team.upload("b.jsonl", rows).json()).hasToString("{\"added\":2,\"duplicates\":1}");
    assertThat(new DocumentList(Team.STACK.database(), team.id()).get(3).orElseThrow().text())
        .isEqualTo(odd);

    Path file =
        Files.writeString(folder.resolve("c.csv"), "id;body;year\na;one;2001\na;three;2002\n");
    assertThat(
            Team.STACK
                .cli("campaign", "import", team.name(), file.toString(), "--text-column", "body")
                .out())
        .contains("Added 1 documents. 1 were");
    assertThat(team.list("/documents?where=year=2002", "excerpt")).containsExactly("three");
    assertThat(Team.of("keywords", 1).upload("b.jsonl", rows).json().get("added").asInt())
        .isEqualTo(2);
  }

  @Test
  void erasureLeavesNoWordOfADocumentInAnyTable() {
    String word = "zzg" + Long.toHexString(System.nanoTime());
    Team team = Team.of("answers", 3);
    team.upload(
            "e.csv",
            "id,text,note\n%1$s,%1$sa %1$sb %1$sc,%1$s\nw%1$s,waiting %1$s,\n".formatted(word))
        .json();
    team.put("/rules", Map.of("overlap", 1)).json();
    Annotator ann = team.annotator();
    ann.next();
    String id = ann.label("GOOD");
    ann.post("comments", Map.of("key", randomUUID(), "text", word)).json();
    team.annotator().next();
    team.rule(Map.of("id", id, "label", "GOOD", "content", word + "?")).json();
    team.export("");
    assertThat(tablesHolding(word)).contains("campaign_item", "campaign_document");

    var erasures = new Erasures(Team.STACK.database());
    Team other = Team.of("keywords", 1);
    other.export("");
    assertThat(team.list("/documents", "source"))
        .flatMap(source -> erasures.eraseSource("test", UUID.fromString(source)).copies())
        .anyMatch(copy -> copy.location().contains(team.name()))
        .noneMatch(copy -> copy.location().contains(other.name()));
    assertThat(tablesHolding(word)).isEmpty();
    JsonNode counts = team.get("/statistics");
    assertThat(List.of(counts.at("/documents/total"), counts.at("/total/accepted")))
        .map(JsonNode::asText)
        .containsOnly("0");
    assertThat(ann.next()).isEqualTo("NOTHING_LEFT");
  }

  private static List<String> tablesHolding(String word) {
    String hex = HexFormat.of().formatHex(word.getBytes(UTF_8));
    return Team.STACK
        .database()
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .select(
                        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename NOT IN ('adapter', 'training_checkpoint')")
                    .mapTo(String.class)
                    .list()
                    .stream()
                    .filter(
                        table ->
                            handle
                                .select(
                                    "SELECT EXISTS (SELECT FROM %s t WHERE t::text ~ ?)"
                                        .formatted(table),
                                    word + "|" + hex)
                                .mapTo(boolean.class)
                                .one())
                    .toList());
  }
}

package dev.winnow.app.campaign;

import static dev.winnow.app.campaign.CampaignBench.millis;
import static dev.winnow.app.campaign.CampaignBench.report;
import static dev.winnow.app.campaign.CampaignBench.reportMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A campaign with very many documents, and one with very many labels. */
final class ScaleRows {
  private static final int WARM_UP = 20;
  private static final int TIMES = 60;
  private static final Duration PAUSE = Duration.ofMillis(100);

  private ScaleRows() {}

  static void documents(int count) throws IOException {
    Team team = Team.of("keywords", 3);
    report("import seconds", CampaignBench.importDocuments(team, count) / 1000);
    Annotator person = team.annotator();
    List<Double> documents = new ArrayList<>();
    List<Double> items = new ArrayList<>();
    for (int i = 0; i < WARM_UP + TIMES; i++) {
      documents.add(millis(person::next));
      while (!person.finished()) {
        Uninterruptibles.sleepUninterruptibly(PAUSE);
        items.add(millis(() -> person.label("GOOD")));
      }
    }
    reportMillis("next document", documents.subList(WARM_UP, documents.size()));
    reportMillis("label to next item", items.subList(3 * WARM_UP, items.size()));
    lists(team, count);
  }

  static void labels(int count) throws IOException {
    int documents = Math.ceilDiv(count, 10);
    Team team =
        Team.of(
            "keywords",
            10,
            "zzgood0 zzbad1 zzgood2 zzbad3 zzgood4 zzbad5 zzgood6 zzbad7 zzgood8 zzbad9"
                + " and so on".repeat(45));
    Annotator person = team.annotator();
    person.next();
    person.finish();
    team.put("/state", Map.of("state", "PAUSED")).json();
    CampaignBench.importDocuments(team, documents - 1);
    report(
        "seconds to set up",
        millis(() -> SessionCopies.fill(UUID.fromString(person.session()))) / 1000);

    Path folder = Files.createTempDirectory("winnow-bench");
    try {
      report("export seconds", millis(() -> export(team, folder, documents * 10)) / 1000);
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    report("verify seconds", millis(() -> verify(documents * 10)) / 1000);
    lists(team, documents);
  }

  private static void export(Team team, Path folder, int labels) {
    CommandResult exported =
        Team.STACK.cli(
            "campaign", "export", team.name(), folder + "/all.jsonl", "--rejected", "--json");
    assertThat(exported.json().getFirst().get("records").asInt()).isEqualTo(labels);
  }

  private static void verify(int labels) {
    assertThat(Team.STACK.cli("audit", "verify", "--json").json().getFirst().get("prompts").asInt())
        .isEqualTo(labels);
  }

  private static void lists(Team team, int documents) {
    for (String path :
        List.of(
            "",
            "/statistics",
            "/agreement",
            "/documents",
            "/documents?after=" + documents * 9L / 10,
            "/documents?state=done",
            "/documents?state=failed",
            "/documents?where=language=de",
            "/documents?where=shelf=s" + (documents - 2) / 100,
            "/items",
            "/items?status=disputed",
            "/items?status=duplicate",
            "/items?where=language=de")) {
      reportMillis(
          "GET " + path,
          Stream.generate(() -> millis(() -> team.get(path))).skip(WARM_UP).limit(TIMES).toList());
    }
  }
}

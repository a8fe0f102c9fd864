package dev.winnow.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignCommandTest {
  private static TestStack.InProcessWorkers workers;

  @BeforeAll
  static void startWorkers() {
    workers = Team.STACK.workers(_ -> new ScriptedModel(false));
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void theTerminalLabelsACampaign(@TempDir Path folder) throws IOException {
    Team team = Team.of(LabelingTest.REASONS, 3, "zzone zztwo zzthree own");
    Path guidelines = Files.writeString(folder.resolve("guidelines.md"), "Be strict.");
    assertThat(
            Team.STACK.cli("campaign", "guidelines", team.name(), guidelines.toString()).exitCode())
        .isZero();

    Team.STACK.cliTyping("q", "campaign", "label", team.name());
    assertThat(team.list("/documents", "holder")).containsExactly("null");
    CommandResult labeled = Team.STACK.cliTyping("bu1aown\nsg", "campaign", "label", team.name());
    assertThat(labeled.err()).contains("Be strict.", "1 BAD: too broad", "Nothing is left");
    assertThat(Team.STACK.cli("campaign", "items", team.name(), "--status", "all", "--json").json())
        .map(item -> item.get("item").asText() + " " + item.get("label").asText())
        .containsExactly("zzthree GOOD", "zztwo SKIPPED", "own GOOD", "zzone BAD");
    for (String command :
        List.of(
            "show",
            "documents",
            "items",
            "agreement",
            "comments",
            "rounds",
            "assign",
            "set",
            "export",
            "pause",
            "resume",
            "retry")) {
      CommandResult result = Team.STACK.cli("campaign", command, team.name());
      assertThat(result.exitCode()).as(result.err()).isZero();
    }
    assertThat(Team.STACK.cli("campaign", "list").out())
        .contains(team.name() + "  RUNNING  t  1 of 1 documents done");
  }

  @Test
  void anUndoReachesDocumentsThatAreFinished() {
    Team team = Team.of("keywords", 1, "zzfirst", "zzsecond");
    await().until(() -> team.list("/documents", "state"), List.of("READY", "READY")::equals);

    CommandResult labeled = Team.STACK.cliTyping("ugubg", "campaign", "label", team.name());
    assertThat(labeled.err())
        .containsSubsequence("(nothing to undo)", "(back one document)", "Nothing is left");
    assertThat(team.list("/items", "item")).containsExactly("zzsecond");

    Team.STACK.cliTyping("b", "campaign", "label", team.name(), "--undo");
    assertThat(team.list("/items?status=all", "label")).containsExactly("BAD", "BAD");
    assertThat(Team.STACK.cli("campaign", "items", team.name()).err()).contains("no such items");
  }
}

package dev.winnow.app.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
  private static final Ledger ledger = new Ledger();

  @TempDir Path folder;
  private UUID stream;

  @BeforeEach
  void record() {
    ledger.clear();
    stream = ledger.session(ledger.document("article", "words"));
  }

  @AfterAll
  static void close() {
    ledger.close();
  }

  @Test
  void verifyExitsWithOneAndNamesTheEvent() {
    UUID other = ledger.emptyStream();
    String seal = ledger.cli("audit", "seal").out();
    assertEnds(ledger.cli("audit", "verify", "--seal", seal), 0, "intact. Streams: 2. Events: 6.");
    assertEnds(ledger.cli("audit", "verify", "--seal", "0".repeat(64)), 1, "holds no seal");

    ledger.tamper("UPDATE event SET facts = '{\"step\":2,\"label\":\"BAD\"}' WHERE sequence = 4");

    assertEnds(ledger.cli("audit", "verify"), 1, "Event 4 of stream " + stream + " was altered.");
    assertEnds(ledger.cli("audit", "verify", "--json"), 1, "\"sequence\":4");
    assertEnds(ledger.cli("audit", "verify", other.toString().substring(0, 8)), 0, "Streams: 1.");
  }

  @Test
  void listsTheNewestFirst() {
    UUID newer = ledger.emptyStream();

    assertThat(ledger.cli("audit", "list", "--json", "--owner", "owner").json())
        .extracting(line -> line.get("id").asText())
        .containsExactly(newer.toString(), stream.toString());
    assertThat(ledger.cli("audit", "list", "--json", "--kind", "summary").json()).isEmpty();
    assertEnds(ledger.cli("audit", "list"), 0, stream + "  session");
  }

  @Test
  void eraseNeedsAYes() {
    assertEnds(ledger.cli("audit", "erase", "--document", "article"), 2, "--yes");
    assertEnds(ledger.cli("audit", "erase", "--person", "labeler"), 2, "streams affected: 1");
    assertThat(ledger.dump()).contains("words", "labeler");

    assertEnds(
        ledger.cli("audit", "erase", "--document", "article", "--yes"), 0, "stream " + stream);
    assertEnds(ledger.cli("audit", "erase", "--person", "labeler", "--yes"), 0, "stream " + stream);

    assertThat(ledger.dump()).doesNotContain("words", "labeler");
    assertEnds(ledger.cli("audit", "verify"), 0, "Streams without text: 1. Names: 1.");
  }

  @Test
  void aBundleVerifiesWithNoDatabaseUntilALineChanges() throws IOException {
    String seal = ledger.cli("audit", "seal").out();
    Path file = folder.resolve("record.jsonl");
    assertEnds(ledger.cli("audit", "export", file.toString()), 0, "Wrote");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    String text = Files.readString(file);

    assertEnds(verifyBundle(text, seal), 0, "intact");
    assertEnds(verifyBundle(text.replace("\n", "\r\n"), seal), 0, "intact");
    assertEnds(verifyBundle(text.replace("words2", "other2"), seal), 1, "Event 3 of stream");
    assertEnds(verifyBundle(text.substring(0, text.length() / 2), seal), 1, "is damaged");
    List<String> lines = text.lines().toList();
    for (int lost = 1; lost < lines.size(); lost++) {
      List<String> rest = new ArrayList<>(lines);
      rest.remove(lost);
      assertEnds(verifyBundle(String.join("\n", rest), seal), 1, "lost or gained lines");
    }
    assertThat(folder.resolve("home")).doesNotExist();
  }

  @Test
  void aBundleMayHoldAVeryLongText() {
    ledger.document("long", "\n".repeat(11_000_000));
    String file = folder.resolve("record.jsonl").toString();

    assertEnds(ledger.cli("audit", "export", file), 0, "Wrote");
    assertEnds(ledger.cli("audit", "verify", "--bundle", file), 0, "intact");
  }

  @Test
  void badInputGetsAMessageAndChangesNothing() throws IOException {
    Path taken = Files.write(folder.resolve("taken"), new byte[] {-1, 0, 1});
    String before = ledger.dump();

    assertEnds(ledger.cli("audit"), 2, "Missing required subcommand");
    assertEnds(ledger.cli("audit", "list", "--limit", "0"), 2, "1 or more");
    assertEnds(ledger.cli("audit", "verify", "nothing"), 2, "No session or run");
    assertEnds(ledger.cli("audit", "verify", "--seal", "abc"), 2, "is no seal");
    assertEnds(ledger.cli("audit", "verify", "--bundle", taken.toString()), 2, "not a bundle");
    assertEnds(ledger.cli("audit", "verify", "--bundle", folder.toString()), 2, "Cannot read");
    assertEnds(ledger.cli("audit", "export", taken.toString()), 2, "exists already");
    assertEnds(ledger.cli("audit", "export", folder + "/no/file"), 2, "Cannot write");
    assertEnds(ledger.cli("audit", "export", folder + "/new", "nothing"), 2, "No session or run");
    assertEnds(ledger.cli("audit", "erase", "--yes"), 2, "--person");
    assertEnds(ledger.cli("audit", "erase", "--transcript", "nothing", "--yes"), 2, "No document");
    assertEnds(ledger.cli("audit", "erase", "--person", "nobody", "--yes"), 2, "Nobody");

    assertThat(ledger.dump()).isEqualTo(before);
    assertThat(folder.toFile().list()).containsExactly("taken");
  }

  private CommandResult verifyBundle(String text, String seal) throws IOException {
    Path file = Files.writeString(folder.resolve("copy.jsonl"), text);
    return CommandResult.inProcess(
        TestStack.settings(folder.resolve("home"), Map.of()),
        null,
        "audit",
        "verify",
        "--bundle",
        file.toString(),
        "--seal",
        seal);
  }

  private static void assertEnds(CommandResult result, int exitCode, String words) {
    assertThat(result.out() + result.err()).contains(words);
    assertThat(result.exitCode()).as(result.toString()).isEqualTo(exitCode);
  }
}

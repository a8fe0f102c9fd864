package dev.winnow.app.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranscriptCommandTest {
  @TempDir Path folder;

  @Test
  void showsTurnsWithoutStartingAStack() throws IOException {
    String file = Files.writeString(folder.resolve("sync.txt"), "[1:05] Ana: Hi\33c.").toString();
    assertThat(run("transcript", file).out())
        .isEqualTo("sync: 1 turn, by Ana\n    0  0:01:05  Ana: Hi c.\n");
    assertThat(run("transcript", "--json", file, file).json())
        .hasSize(2)
        .first()
        .hasToString(
            "{\"id\":\"sync\",\"turns\":[{\"speaker\":\"Ana\",\"start\":65.0,\"text\":\"Hi\\u001Bc.\"}]}");
    assertThat(folder.resolve("home")).doesNotExist();
  }

  @Test
  void printsNothingWhenOneFileIsBad() throws IOException {
    String good = Files.writeString(folder.resolve("good.txt"), "Ana: Hi.").toString();
    CommandResult result = run("transcript", good, folder.resolve("absent.vtt").toString());
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).contains("absent.vtt does not exist");
  }

  private CommandResult run(String... arguments) {
    return CommandResult.inProcess(
        TestStack.settings(folder.resolve("home"), Map.of()), null, arguments);
  }
}

package dev.winnow.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"stauts, Did you mean status?", "worker --role cook, 'cook'", "up --quick, --quick"})
  void aUsageErrorIsOneLine(String command, String named) {
    CommandResult result = run(Map.of(), command.split(" "));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).contains(named, "--help");
  }

  @Test
  void helpStatusAndDownStartNothing() {
    assertThat(run(Map.of(), "--help").out()).contains("suggest", "summarize");
    assertThat(run(Map.of(), "status", "--json").out().strip())
        .isEqualTo(
            "{\"dashboard\":null,\"database\":null,\"temporal\":null,"
                + "\"pids\":{\"postgres\":null,\"temporal\":null,\"worker\":null}}");
    assertThat(run(Map.of(), "down").exitCode()).isZero();
    assertThat(home).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"sugg, suggest", "suggest --lab, --labeler", "audit ver, verify"})
  void bashCompletesCommandsAndOptions(String typed, String completed) throws IOException {
    Path script = Files.writeString(home.resolve("script"), run(Map.of(), "completion").out());
    String tab =
        """
        . "$1"; shift
        COMP_WORDS=(winnow "$@") COMP_CWORD=$# COMP_LINE="winnow $*"
        _complete_winnow; echo "${COMPREPLY[*]}"
        """;
    List<String> command = new ArrayList<>(List.of("bash", "-c", tab, "bash", script.toString()));
    command.addAll(List.of(typed.split(" ", -1)));
    Process bash = new ProcessBuilder(command).start();
    assertThat(bash.inputReader(UTF_8).readAllLines()).containsExactly(completed);
  }

  @Test
  void halfAConfigurationIsRefused() {
    CommandResult result = run(Map.of("WINNOW_TEMPORAL_ADDRESS", "127.0.0.1:1"), "status");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains("WINNOW_DATABASE_URL");
  }

  @Test
  void theTraceIsShownOnlyForDebugging() throws IOException {
    Files.createFile(home.resolve("stack"));
    assertThat(run(Map.of(), "up").err()).hasLineCount(1).contains("WINNOW_HOME");
    assertThat(run(Map.of("WINNOW_DEBUG", "1"), "up").err()).contains("\tat dev.winnow");
  }

  private CommandResult run(Map<String, String> variables, String... arguments) {
    return CommandResult.inProcess(TestStack.settings(home, variables), null, arguments);
  }
}

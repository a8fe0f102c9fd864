package dev.winnow.formats.task;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.task.Task;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskFilesTest {
  private static final String LEAST = "name: n\nversion: 1\ninstruction: Pick.\n";

  @Test
  void theBuiltInTasksSurviveTheRecord() {
    for (String name : TaskFiles.BUILT_IN) {
      Task task = TaskFiles.load(name);
      assertThat(Json.read(Json.write(task), Task.class)).isEqualTo(task);
      assertThat(task.stop().steps()).isEqualTo(10);
    }
  }

  @Test
  void aFileFromNotepadReadsLikeACleanOne(@TempDir Path folder) throws IOException {
    Path wide = Files.writeString(folder.resolve("wide.yaml"), LEAST, UTF_16);
    assertThat(TaskFiles.load(wide.toString())).isEqualTo(read(LEAST));
    assertThat(read("\uFEFF" + LEAST.replace("\n", "\r\n"))).isEqualTo(read(LEAST));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "colour: red | at colour: unknown key. Use one of adapter,",
        "stop: {stepz: 3} | at stop.stepz: unknown key",
        "stop: {steps: 0} | at stop: 'steps' must be 1 or more",
        "stop: {steps: many} | at stop.steps: expected a whole number",
        "item: phrase | at item: expected free or span",
        "name: again | line 4: not valid YAML",
        "examples: [{text: t, lines: [{item: i}]}] | at examples #1.lines #1: add 'label'",
        "examples: [~] | remove the empty entry",
        "judge: a: b | line 4: not valid YAML"
      })
  void aMistakeIsNamedWithItsPlace(String line, String message) {
    assertThatThrownBy(() -> read(LEAST + line))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("my.yaml")
        .hasMessageContaining(message);
  }

  @Test
  void anEmptyOrMissingFileIsBadInput() {
    assertThatThrownBy(() -> read("")).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> TaskFiles.load("keyword")).hasMessageContaining("keywords, answers");
  }

  private static Task read(String yaml) throws IOException {
    return TaskFiles.read("my.yaml", new ByteArrayInputStream(yaml.getBytes(UTF_8)));
  }
}

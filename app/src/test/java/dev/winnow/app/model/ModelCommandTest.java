package dev.winnow.app.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ObjectArrays;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.adapter.AdapterFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelCommandTest {
  private static final TestStack STACK = TestStack.get();
  private static final Path REFERENCE =
      Path.of(System.getProperty("winnow.root"), "engine/src/test/resources/reference");
  private static final String PEFT = REFERENCE.resolve("adapter").toString();
  private static final String BASE = REFERENCE.resolve("llama").toString();

  @TempDir Path folder;

  @Test
  void anAdapterComesOutAsItWentIn() {
    Path copy = folder.resolve("new/copy");
    succeed("import", PEFT, "--name", "round-trip", "--model", BASE);
    succeed("export", "round-trip", copy.toString());

    assertThat(copy.resolve(AdapterFiles.WEIGHTS))
        .hasSameBinaryContentAs(Path.of(PEFT, AdapterFiles.WEIGHTS));
    assertThat(succeed("list").out())
        .containsPattern("round-trip.*" + AdapterFolder.read(copy).card().hash().substring(0, 12));
    assertThat(succeed("list", "--json").json())
        .anySatisfy(line -> assertThat(line.get("names").toString()).contains("round-trip"));
  }

  @Test
  void aMergedExportIsAModelThatCanBeUsed() throws IOException {
    succeed("import", PEFT, "--name", "to-merge", "--model", BASE);
    succeed("export", "to-merge", folder.toString(), "--merged", "--model", BASE);

    assertThat(succeed("pull", folder.toString()).out()).startsWith(folder.toRealPath().toString());
    assertThat(Files.readAllBytes(folder.resolve("model.safetensors")))
        .isNotEqualTo(Files.readAllBytes(Path.of(BASE, "model.safetensors")));
  }

  @Test
  void nothingIsOverwrittenUnasked() throws IOException {
    Path other = folder.resolve("other");
    succeed("import", PEFT, "--name", "taken", "--model", BASE);
    succeed("export", "taken", other.toString());
    Files.writeString(other.resolve(AdapterFiles.CONFIG), "\n", StandardOpenOption.APPEND);

    refuse("exists already", "export", "taken", other.toString());
    refuse(
        "Another adapter is called taken",
        "import",
        other.toString(),
        "--name",
        "taken",
        "--model",
        BASE);
    assertThat(
            succeed("import", other.toString(), "--name", "taken", "--model", BASE, "--replace")
                .out())
        .contains(new AdapterService(STACK.services()).get("taken").hash())
        .doesNotContain(AdapterFolder.read(Path.of(PEFT)).card().hash());
  }

  @Test
  void whatDoesNotFitIsRefused() {
    refuse(
        "another size",
        "import",
        PEFT,
        "--name",
        "unfit",
        "--model",
        REFERENCE.resolve("qwen3").toString());
    refuse("not a readable adapter", "import", BASE);
    refuse("no adapter 'unfit'", "export", "unfit", folder.resolve("out").toString());
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aWriteThatFailsLeavesNothing() throws IOException {
    var target = new NewFolder(folder.resolve("out"));

    assertThatThrownBy(
            () ->
                target.fill(
                    partial -> {
                      Files.writeString(partial.resolve("half"), "half");
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("No space left");
    assertThat(folder).isEmptyDirectory();
  }

  @CanIgnoreReturnValue
  private static CommandResult succeed(String... arguments) {
    CommandResult result = STACK.cli(ObjectArrays.concat("model", arguments));
    assertThat(result.exitCode()).as(result.err()).isZero();
    return result;
  }

  private static void refuse(String message, String... arguments) {
    CommandResult result = STACK.cli(ObjectArrays.concat("model", arguments));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}

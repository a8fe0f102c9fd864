package dev.winnow.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.cli.Cli;
import dev.winnow.core.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a command ended. */
public record CommandResult(int exitCode, String out, String err) {
  /** Runs a command in this JVM: on a terminal where {@code keys} are typed, or off one if null. */
  public static CommandResult inProcess(
      Settings settings, @Nullable String keys, String... arguments) {
    var in = new ByteArrayInputStream(Objects.toString(keys, "").getBytes(UTF_8));
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    try (Cli cli = new Cli(settings, in, out, err, _ -> keys != null)) {
      int exitCode = Main.run(cli, arguments);
      return new CommandResult(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }
  }

  /** The JSON Lines of a command that must have succeeded. */
  public List<JsonNode> json() {
    assertThat(exitCode).as(err).isZero();
    return out.lines().map(line -> Json.read(line, JsonNode.class)).toList();
  }
}

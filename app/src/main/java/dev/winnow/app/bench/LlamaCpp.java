package dev.winnow.app.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.engine.EngineSpeed;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** llama.cpp's own benchmark of a shared prompt and rows decoded after it. */
record LlamaCpp(Path program, Path gguf, int threads) {
  /** The work is done twice in one process, and the second time counts. */
  EngineSpeed.Rates measure(int prompt, int rows, int steps) {
    List<String> command =
        List.of(
            program.toString(),
            "--model",
            gguf.toString(),
            "--threads",
            "" + threads,
            "--ctx-size",
            "" + (prompt + rows * steps + 256),
            "-npp",
            "" + prompt,
            "-ntg",
            "" + steps,
            "-npl",
            rows + "," + rows,
            "-pps",
            "--kv-unified",
            "--output-format",
            "jsonl");
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    // The launcher's settings suit Winnow; the peer keeps its own.
    builder.environment().keySet().removeIf(name -> name.matches("(GOMP|MALLOC)_.*"));
    try (BufferedReader output = builder.start().inputReader(StandardCharsets.UTF_8)) {
      List<String> results = output.lines().filter(line -> line.contains("\"speed_pp\"")).toList();
      if (results.isEmpty()) {
        throw new BadInputException(
            "llama.cpp gave no result. Try it alone: " + String.join(" ", command));
      }
      String last = results.getLast();
      JsonNode result = Json.read(last.substring(last.indexOf('{')), JsonNode.class);
      return new EngineSpeed.Rates(
          result.path("speed_pp").asDouble(), result.path("speed_tg").asDouble());
    } catch (IOException e) {
      throw new BadInputException(program + " cannot be run. Give its path with --llama-cpp.", e);
    }
  }
}

package dev.winnow.engine.hub;

import static dev.winnow.engine.http.MockServer.reply;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import dev.winnow.engine.http.MockServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A hub with one model, whose files are the texts in {@link #files}. */
public final class MockHub implements AutoCloseable {
  public static final String ID = "acme/tiny";
  public static final String COMMIT = "c0ffee".repeat(6) + "0123";
  static final String WEIGHTS = "0123456789".repeat(20_000);

  public final Map<String, String> files =
      new HashMap<>(
          Map.of(
              "config.json", "{}",
              "tokenizer.json", "{\"model\": {}}",
              "model.safetensors", WEIGHTS,
              "pytorch_model.bin", "never wanted"));
  public final MockServer server = new MockServer(this::answer);

  /** A client of this hub, with more variables as names and values in turn. */
  public Hub client(Path home, String... variables) {
    Map<String, String> environment =
        new HashMap<>(Map.of("HF_HOME", home.toString(), "HF_ENDPOINT", server.url()));
    for (int i = 0; i < variables.length; i += 2) {
      environment.put(variables[i], variables[i + 1]);
    }
    return new Hub(environment, MockServer.QUICK_RETRIES);
  }

  @Override
  public void close() {
    server.close();
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    String name = path.replace("/" + ID + "/resolve/" + COMMIT + "/", "");
    if (path.startsWith("/api/models/" + ID + "/revision/")) {
      reply(exchange, 200, Map.of("sha", COMMIT));
    } else if (path.equals("/api/models/" + ID + "/tree/" + COMMIT)) {
      reply(exchange, 200, files.keySet().stream().map(this::entry).toList());
    } else if (files.containsKey(name)) {
      String range = exchange.getRequestHeaders().getFirst("Range");
      int from = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
      reply(exchange, from == 0 ? 200 : 206, files.get(name).substring(from).getBytes(UTF_8));
    } else {
      reply(exchange, 403, "no");
    }
  }

  @SuppressWarnings("deprecation") // Git names its objects by SHA-1.
  private Map<String, Object> entry(String name) {
    String content = files.get(name);
    String blob = "blob " + content.length() + "\0" + content;
    Map<String, Object> entry = new HashMap<>(Map.of("path", name, "size", content.length()));
    entry.put("oid", Hashing.sha1().hashString(blob, UTF_8).toString());
    if (name.endsWith(".safetensors")) {
      entry.put("lfs", Map.of("oid", Hashing.sha256().hashString(content, UTF_8).toString()));
    }
    return entry;
  }
}

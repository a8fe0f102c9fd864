package dev.winnow.engine.hub;

import static dev.winnow.engine.http.MockServer.reply;
import static dev.winnow.engine.hub.MockHub.COMMIT;
import static dev.winnow.engine.hub.MockHub.ID;
import static dev.winnow.engine.hub.MockHub.WEIGHTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.http.MockServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HubTest {
  private static final String FILE = "model.safetensors";

  @AutoClose private final MockHub mock = new MockHub();
  @TempDir private Path home;

  @Test
  void fillsTheStandardCacheAndThenNeedsNoNetwork() throws IOException {
    Hub hub = mock.client(home);
    ModelRef model = hub.resolve(ID);
    Path folder = hub.metadata(model);
    assertThat(folder.toFile().list()).containsOnly("config.json", "tokenizer.json");
    List<Long> done = new ArrayList<>();
    hub.weights(model, (file, bytes, total) -> done.add(bytes));

    Path repository = home.resolve("hub/models--acme--tiny");
    assertThat(folder).isEqualTo(repository.resolve("snapshots").resolve(COMMIT));
    assertThat(repository.resolve("refs/main")).content().isEqualTo(COMMIT);
    assertThat(Files.readSymbolicLink(folder.resolve("config.json")))
        .hasToString("../../blobs/9e26dfeeb6e641a33dae4961196235bdb965b21b");
    assertThat(done).isSorted().endsWith((long) WEIGHTS.length());

    int requests = mock.server.seen("").size();
    assertThat(download()).hasContent(WEIGHTS);
    assertThat(download("HF_HUB_OFFLINE", "1")).hasContent(WEIGHTS);
    assertThat(hub.resolve(ID + "@" + COMMIT)).isEqualTo(model);
    assertThat(mock.server.seen("")).hasSize(requests);
  }

  @Test
  void fetchesEveryShardThatTheIndexNames() {
    mock.files.remove(FILE);
    mock.files.put(
        "model.safetensors.index.json",
        "{\"weight_map\": {\"x\": \"a.safetensors\", \"y\": \"b.safetensors\"}}");
    List.of("a", "b", "unused").forEach(name -> mock.files.put(name + ".safetensors", name));

    assertThat(download().getParent().toFile().list((_, name) -> name.endsWith(".safetensors")))
        .containsOnly("a.safetensors", "b.safetensors");
  }

  @Test
  void resumesAfterAStall() {
    mock.server.next(1, FILE, HubTest::stallAfter1000Bytes);

    assertThat(download("HF_HUB_DOWNLOAD_TIMEOUT", "1")).hasContent(WEIGHTS);
    assertThat(mock.server.seen(FILE).getLast().headers().getFirst("Range"))
        .isEqualTo("bytes=1000-");
  }

  @Test
  void resumesInALaterRunEvenWhereTheServerIgnoresRanges() {
    mock.server.next(1, FILE, HubTest::stallAfter1000Bytes);
    mock.server.next(3, FILE, exchange -> reply(exchange, 503, "busy"));
    assertThatThrownBy(() -> download("HF_HUB_DOWNLOAD_TIMEOUT", "1")).hasMessageContaining("503");

    mock.server.next(1, FILE, exchange -> reply(exchange, 200, WEIGHTS.getBytes(UTF_8)));
    assertThat(download()).hasContent(WEIGHTS);
    assertThat(mock.server.seen(FILE).getLast().headers().getFirst("Range"))
        .isEqualTo("bytes=1000-");
  }

  @Test
  void keepsNothingThatFailsItsHash() {
    mock.server.next(3, FILE, exchange -> reply(exchange, 200, new byte[WEIGHTS.length()]));
    assertThatThrownBy(this::download)
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("does not match its published hash");

    assertThat(download()).hasContent(WEIGHTS);
  }

  @Test
  void sendsTheSavedTokenToTheHubAlone() throws IOException {
    Files.writeString(home.resolve("token"), "hf_saved\n");
    try (MockServer storage = new MockServer(e -> reply(e, 200, WEIGHTS.getBytes(UTF_8)))) {
      mock.server.next(
          1,
          FILE,
          exchange -> {
            exchange.getResponseHeaders().set("Location", storage.url() + "/blob");
            reply(exchange, 302, "moved");
          });

      assertThat(download()).hasContent(WEIGHTS);
      assertThat(mock.server.seen(""))
          .extracting(seen -> seen.headers().getFirst("Authorization"))
          .containsOnly("Bearer hf_saved");
      assertThat(storage.seen("/blob").getFirst().headers().getFirst("Authorization")).isNull();
    }
  }

  @Test
  void goesThroughAProxyWithItsPassword() {
    mock.server.next(1, "/main", exchange -> reply(exchange, 407, "who?"));
    String proxy = mock.server.url().replace("//", "//me:secret@");

    assertThat(download("HF_ENDPOINT", "http://hub.invalid", "http_proxy", proxy))
        .hasContent(WEIGHTS);
    assertThat(mock.server.seen("/main").getLast().headers().getFirst("Proxy-Authorization"))
        .isEqualTo("Basic bWU6c2VjcmV0");
  }

  @Test
  void downloadsOnceForClientsThatStartTogether() throws Exception {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (var result : threads.invokeAll(Collections.<Callable<Path>>nCopies(4, this::download))) {
        assertThat(result.get()).hasContent(WEIGHTS);
      }
    }
    assertThat(mock.server.seen(FILE)).hasSize(1);
  }

  @Test
  void saysWhyAModelCannotBeHad() {
    refuses(() -> mock.client(home).resolve("acme/other"), "acme/other was not found");
    refuses(() -> download("HF_HUB_OFFLINE", "TRUE"), "HF_HUB_OFFLINE");
    refuses(() -> download("HF_TOKEN", "hf_a\nb"), "HF_TOKEN holds");
    mock.server.next(
        1,
        "config.json",
        exchange -> {
          exchange.getResponseHeaders().set("X-Error-Code", "GatedRepo");
          reply(exchange, 401, "no");
        });
    refuses(this::download, "acme/tiny is gated");
    mock.files.remove(FILE);
    refuses(this::download, "has no model.safetensors");
    mock.server.next(3, "/v2", MockServer::stall);
    refuses(
        () -> mock.client(home, "HF_HUB_DOWNLOAD_TIMEOUT", "1").resolve(ID + "@v2"),
        "cannot be reached");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a/b/c", "a b", "acme/tiny@../../x", "acme/tiny@"})
  void refusesWhatIsNoIdWithoutAsking(String model) {
    refuses(() -> mock.client(home).resolve(model), "is not a model");
    assertThat(mock.server.seen("")).isEmpty();
  }

  @Test
  void pinsAFolderByItsContent() throws IOException {
    Path snapshot = download().getParent();
    Path copy = Files.createDirectory(home.resolve("my copy"));
    for (String name : snapshot.toFile().list()) {
      Files.copy(snapshot.resolve(name), copy.resolve(name));
    }
    Hub hub = mock.client(home);
    ModelRef model = hub.resolve(copy.toString());
    assertThat(model.revision()).isEqualTo(hub.resolve(snapshot.toString()).revision());
    assertThat(hub.weights(model, DownloadProgress.NONE)).isEqualTo(copy);

    Files.writeString(copy.resolve(FILE), WEIGHTS.substring(1) + "x");
    refuses(() -> hub.metadata(model), "has changed");
    refuses(() -> hub.resolve(home.toString()), "has no config.json");
    refuses(() -> hub.resolve("./absent"), "is not a folder");
  }

  @Test
  void readsLanguagesFromTheCard() throws IOException {
    assertThat(ModelCard.languages(home)).isEmpty();
    Path card = home.resolve("README.md");
    Files.writeString(card, "---\nlanguage:\n- no\n- zho\n- pt-BR\n- code\n---\n* a: [b\n");
    assertThat(ModelCard.languages(home)).containsExactly("no", "zh", "pt");
    Files.writeString(card, "---\r\nlanguage: en\r\n---\r\n# Title");
    assertThat(ModelCard.languages(home)).containsExactly("en");
    Files.writeString(card, "# Title\n* a: [b\n");
    assertThat(ModelCard.languages(home)).isEmpty();
  }

  private Path download(String... variables) {
    Hub hub = mock.client(home, variables);
    return hub.weights(hub.resolve(ID), DownloadProgress.NONE).resolve(FILE);
  }

  private static void stallAfter1000Bytes(HttpExchange exchange) throws IOException {
    exchange.sendResponseHeaders(200, WEIGHTS.length());
    exchange.getResponseBody().write(WEIGHTS.getBytes(UTF_8), 0, 1000);
    exchange.getResponseBody().flush();
    MockServer.stall(exchange);
  }

  private static void refuses(ThrowingCallable call, String reason) {
    assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContaining(reason);
  }
}

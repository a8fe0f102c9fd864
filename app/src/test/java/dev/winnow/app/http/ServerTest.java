package dev.winnow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The framework, on routes of its own. */
class ServerTest {
  record Echo(int number, List<String> words, Problem.@Nullable Code code) {}

  private static final List<Route> ROUTES =
      List.of(
          Route.post("/echo", Access.OPEN)
              .named("echo", "")
              .body(Echo.class)
              .returns(Echo.class, Request::body),
          Route.get("/echo", Access.OPEN)
              .named("ask", "")
              .query(Echo.class)
              .returns(Echo.class, Request::query),
          Route.post("/file", Access.OPEN)
              .named("file", "")
              .body(Upload.class)
              .returnsList(
                  String.class,
                  call ->
                      List.of(
                          call.body().file().toString(),
                          "" + call.body().file().toFile().length())),
          Route.get("/bug", Access.OPEN)
              .named("bug", "")
              .returnsNothing(
                  _ -> {
                    throw new IllegalStateException("a secret");
                  }),
          Route.get("/broken/{bytes}", Access.OPEN)
              .named("broken", "")
              .returnsFile(
                  call ->
                      new Download(
                          "é\".txt",
                          "text/plain",
                          out -> {
                            out.write(new byte[call.number("bytes")]);
                            throw new BadInputException("It broke.");
                          })));

  @AutoClose private static final Server SERVER = start(null, 10_000);
  private final ApiClient client = ApiClient.of(SERVER.port());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"words": []}                             | 'number' is required
      {"number": 1}                             | 'words' is required
      {"number": null, "words": []}             | 'number' is required
      {"number": 1, "words": [null]}            | 'words.0' is required
      {"number": 1.5, "words": []}              | 'number' has a value
      {"number": 99999999999, "words": []}      | 'number' has a value
      {"number": 1, "words": [], "code": "x"}   | must be one of [BAD_INPUT
      {"number": 1, "words": [], "other": 1}    | 'other' is unknown
      {"number": 1, "number": 2, "words": []}   | not valid JSON
      {"number": 1, "words": []} {}             | not valid JSON
      {"number":                                | not valid JSON
      null                                      | a JSON object
      """)
  void aMalformedBodyIsRefusedWithItsPlace(String body, String message) {
    assertThat(client.post("/echo", body).refusal(400)).contains(message).doesNotContain("java");
  }

  @Test
  void aQueryIsReadLikeABody() {
    assertThat(client.get("/echo?number=2&words=%F0%9F%98%80&code=stale").body())
        .isEqualTo("{\"number\":2,\"words\":[\"😀\"],\"code\":\"STALE\"}");
    assertThat(client.get("/echo?number=two&words=a").refusal(400)).contains("query, 'number'");
    assertThat(client.get("/echo?number=&words=a").refusal(400)).contains("'number'");
  }

  @Test
  void anOversizeBodyIsRefusedWhetherOrNotItSaysItsSize() throws IOException {
    var chunks =
        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[(8 << 20) + 1]));
    client.send("POST", "/echo", chunks).refusal(413);
    assertThat(raw("POST /api/v1/file?filename=a", "localhost", "Content-Length: 3000000000\r\n"))
        .contains(" 413 ");
    client.post("/echo", "[".repeat(100_000)).refusal(400);
  }

  @Test
  void anUploadKeepsItsNameAndIsGoneAfterwards() {
    JsonNode file = client.post("/file?filename=my%20notes.txt", "x".repeat(10_000_000)).json();
    assertThat(Path.of(file.get(0).asText())).hasFileName("my notes.txt").doesNotExist();
    assertThat(file.get(1).asInt()).isEqualTo(10_000_000);
    for (String name : List.of("", "..", "a%2Fb", "a%00")) {
      client.post("/file?filename=" + name, "x").refusal(400);
    }
  }

  @Test
  void aFailureLeaksNothingAndABrokenDownloadIsNeverWhole() {
    assertThat(client.get("/bug").refusal(500)).doesNotContain("secret", "Exception");
    assertThat(client.get("/broken/10").refusal(400)).isEqualTo("It broke.");
    assertThatThrownBy(() -> client.get("/broken/1000000"))
        .isInstanceOf(UncheckedIOException.class);
    client.get("/nothing").refusal(404);
    client.delete("/echo").refusal(404);
  }

  @Test
  void otherSitesAndHostNamesAreRefused() throws IOException {
    String body = "{\"number\":1,\"words\":[]}";
    client.with("Sec-Fetch-Site", "cross-site").post("/echo", body).refusal(403);
    client.with("Sec-Fetch-Site", "same-site").post("/echo", body).refusal(403);
    client.with("Origin", "http://127.0.0.1:1").post("/echo", body).refusal(403);
    client.with("Origin", client.address().toString()).post("/echo", body).json();
    client.with("Sec-Fetch-Site", "same-origin").post("/echo", body).json();
    assertThat(raw("GET /", "other.example", "")).contains(" 403 ");
    assertThat(raw("GET /api/v1/bug", "localhost.other.example", "")).contains(" 403 ");
    assertThat(raw("GET /", "LOCALHOST:1", "")).contains(" 200 ");
  }

  @Test
  void aPublicUrlIsAnOriginAndMustBeHttps() {
    try (Server proxied = start(URI.create("https://winnow.example"), 100)) {
      ApiClient.Reply reply =
          ApiClient.of(proxied.port())
              .with("Origin", "https://winnow.example")
              .get("/echo?number=1&words=a");
      assertThat(reply.status()).isEqualTo(200);
      assertThat(reply.header("Strict-Transport-Security")).isNotEmpty();
    }
    for (String url :
        List.of("http://winnow.example", "https://winnow.example/path", "not a url")) {
      assertThat(TestStack.get().cli("serve", "--public-url", url).exitCode()).isEqualTo(2);
    }
  }

  @Test
  void tooManyRequestsAreToldWhenToComeBack() {
    try (Server slow = start(null, 1)) {
      List<ApiClient.Reply> replies =
          IntStream.range(0, 30)
              .mapToObj(_ -> ApiClient.of(slow.port()).get("/echo?number=1&words=a"))
              .toList();
      assertThat(replies.subList(0, 10)).allMatch(reply -> reply.status() == 200);
      assertThat(replies)
          .anyMatch(reply -> reply.status() == 429 && !reply.header("Retry-After").isEmpty());
    }
  }

  @Test
  void theDashboardsOwnUrlsGetItsPageUnderAStrictPolicy() throws IOException {
    ApiClient.Reply page = client.page("/sessions/1");
    String nonce = page.body().replaceAll("(?s).*nonce=\"(.+?)\".*", "$1");
    assertThat(page.header("Content-Security-Policy"))
        .startsWith("default-src 'self'")
        .contains("'nonce-" + nonce + "'")
        .doesNotContain("unsafe");
    assertThat(client.page("/").body()).startsWith("<meta").doesNotContain(nonce);
    ApiClient.Reply script = client.page("/assets/index-1a2B.js");
    assertThat(script.header("Content-Type")).contains("javascript");
    assertThat(script.header("Cache-Control")).contains("immutable");
    client.page("/assets/gone.js").refusal(404);
    // Jetty hangs up after this one, which a pooled connection's next request could notice too
    // late.
    assertThat(raw("GET /../simplelogger.properties", "localhost", "")).contains(" 400 ");
  }

  @Test
  void theDescriptionNeedsNoStackAndIsWhole(@TempDir Path home) {
    CommandResult printed =
        CommandResult.inProcess(
            TestStack.settings(home, Map.of()), null, "serve", "--print-openapi");
    JsonNode description = Json.read(printed.out(), JsonNode.class);

    assertThat(home).isEmptyDirectory();
    assertThat(description).isEqualTo(TestServer.stranger().get("/openapi.json").json());
    assertThat(description.findValuesAsText("operationId")).doesNotHaveDuplicates();
    assertThat(description.findValuesAsText("$ref"))
        .noneMatch(reference -> description.at(reference.substring(1)).isMissingNode());
    assertThat(description.at("/components/schemas").fieldNames())
        .toIterable()
        .allMatch(name -> name.matches("\\w+"));
    JsonNode echo = OpenApi.describe(ROUTES).at("/components/schemas/Echo");
    assertThat(echo.get("required")).hasToString("[\"number\",\"words\"]");
    assertThat(echo.at("/properties/code").toString()).contains("\"null\"");
  }

  private static Server start(URI publicUrl, int rate) {
    return new Server(
        TestStack.get().services(),
        TestServer.options(publicUrl, rate),
        ROUTES,
        new Dashboard("test-dashboard"));
  }

  /** The status line for headers that Java's client will not send. */
  private static String raw(String request, String host, String headers) throws IOException {
    try (var socket = new Socket(InetAddress.ofLiteral("127.0.0.1"), SERVER.port())) {
      socket
          .getOutputStream()
          .write(
              "%s HTTP/1.1\r\nHost: %s\r\n%s\r\n"
                  .formatted(request, host, headers)
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readNBytes(15), UTF_8);
    }
  }
}

package dev.winnow.activities.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.winnow.core.session.Labeler;
import dev.winnow.engine.http.Environment;
import dev.winnow.engine.http.Retries;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class WebhookClientTest {
  @Test
  void aSilentServerTimesOut() throws IOException {
    assertFails(_ -> {}, Duration.ofMillis(200), "timed out in 2 attempts");
  }

  @Test
  void aRedirectIsNotFollowed() throws IOException {
    List<String> logins = new CopyOnWriteArrayList<>();
    HttpHandler redirect =
        exchange -> {
          logins.add(exchange.getRequestHeaders().getFirst("Authorization"));
          exchange.getResponseHeaders().add("Location", "/elsewhere");
          exchange.sendResponseHeaders(307, -1);
          exchange.close();
        };

    assertFails(redirect, Duration.ofSeconds(30), "answered with status 307");
    assertThat(logins).containsExactly("Basic bWU6czNjcmV0");
  }

  private static void assertFails(HttpHandler handler, Duration timeout, String message)
      throws IOException {
    var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    HttpServer server = HttpServer.create(address, 0, "/", handler);
    server.start();
    var client =
        new WebhookClient(new Environment(Map.of()), timeout, new Retries(2, Duration.ofMillis(1)));
    var url = WebhookClient.parse("http://me:s3cret@localhost:" + server.getAddress().getPort());
    var suggestion = new Labeler.Suggestion("Text.", List.of(), "item", null);
    try {
      assertThatThrownBy(() -> client.ask(url, UUID.randomUUID(), 2, suggestion))
          .hasMessageContaining(message)
          .hasMessageNotContaining("s3cret");
    } finally {
      server.stop(0);
    }
  }
}

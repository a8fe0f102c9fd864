package dev.winnow.app.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.winnow.app.CommandProcess;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.Json;
import dev.winnow.core.text.Items;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command as a process, with a worker process and the default model. */
class RealSessionTest {
  private static final TestStack STACK = TestStack.get();
  private static final String TEXT =
      "Volcanoes form where magma rises through the crust of the Earth. An eruption throws out"
          + " lava, ash and gas, which can cool the climate. Geologists use seismometers to"
          + " predict eruptions and warn the towns nearby.";

  private final AtomicInteger allowed = new AtomicInteger();
  private final CopyOnWriteArrayList<String> asked = new CopyOnWriteArrayList<>();
  private volatile UUID session;

  @TempDir Path folder;

  @Test
  void keywordsAreAboutTheTextAndReplay() throws Exception {
    JsonNode line;
    try (CommandProcess command = STACK.process("suggest", file(), "--steps", "4", "--json")) {
      line = command.await().json().getFirst();
    }

    assertThat(line.findValuesAsText("item"))
        .hasSize(4)
        .anyMatch(item -> item.toLowerCase(Locale.ROOT).contains("volcan"));
    CommandResult replay = STACK.cli("audit", "replay", line.get("session").asText());
    assertThat(replay.exitCode()).as(replay.out()).isZero();
  }

  /** A labeler that holds its answers back keeps the run open, however fast the machine is. */
  @Test
  void killingAnyProcessLosesAndDoublesNothing() throws Exception {
    HttpServer labeler =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    labeler.setExecutor(Thread::startVirtualThread);
    labeler.createContext("/", this::answerWhenAllowed);
    labeler.start();
    String url = "http://localhost:" + labeler.getAddress().getPort();
    String[] arguments = {"suggest", file(), "--steps", "6", "--labeler", url, "--json"};
    try {
      List<Event> seen = List.of();
      for (String victim : List.of("ctrl-c", "cli", "worker", "temporal", "postgres")) {
        seen = killAfterOneStep(victim, arguments, seen);
      }
      allowed.incrementAndGet();
      try (CommandProcess command = STACK.process(arguments)) {
        JsonNode line = command.await().json().getFirst();
        assertThat(line.findValuesAsText("item"))
            .map(Items::key)
            .hasSize(6)
            .doesNotHaveDuplicates();
      }
      assertThat(events()).hasSize(1 + 2 * 6 + 1).startsWith(seen.toArray(Event[]::new));
    } finally {
      labeler.stop(0);
    }
  }

  private List<Event> killAfterOneStep(String victim, String[] arguments, List<Event> before)
      throws InterruptedException {
    try (CommandProcess command = STACK.process(arguments)) {
      patiently().until(() -> before.isEmpty() || command.err().contains("Resuming"));
      int steps = allowed.incrementAndGet();
      List<Event> now = patiently().until(this::events, all -> all.size() > 2 * steps);
      assertThat(now.subList(0, before.size())).isEqualTo(before);
      if (victim.equals("ctrl-c")) {
        command.interrupt();
        assertThat(command.await().err()).contains("Paused");
      } else if (!victim.equals("cli")) {
        STACK.kill(victim);
      }
      return now;
    }
  }

  private void answerWhenAllowed(HttpExchange exchange) throws IOException {
    JsonNode question = Json.MAPPER.readTree(exchange.getRequestBody());
    session = UUID.fromString(question.get("session").asText());
    asked.addIfAbsent(question.get("item").asText());
    patiently().until(() -> asked.indexOf(question.get("item").asText()) < allowed.get());
    exchange.sendResponseHeaders(200, 0);
    exchange.getResponseBody().write("{\"label\": \"GOOD\"}".getBytes(UTF_8));
    exchange.close();
  }

  private List<Event> events() {
    return session == null ? List.of() : new Events(STACK.database()).after(session, 0);
  }

  private static ConditionFactory patiently() {
    return await()
        .ignoreExceptions()
        .atMost(Duration.ofMinutes(3))
        .pollInterval(Duration.ofMillis(20));
  }

  private String file() throws IOException {
    var row = Map.of("id", "volcano", "text", TEXT, "keywords", List.of("magma", "lava"));
    return Files.writeString(folder.resolve("volcano.jsonl"), Json.write(row)).toString();
  }
}

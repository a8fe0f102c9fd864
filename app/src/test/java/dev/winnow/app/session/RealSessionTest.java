package dev.winnow.app.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.CommandProcess;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.Json;
import dev.winnow.core.text.Items;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.Streams;
import dev.winnow.store.session.SessionEvents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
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

  @Test
  void killingAnyProcessLosesAndDoublesNothing() throws Exception {
    String[] arguments = {"suggest", file(), "--steps", "60", "--json"};
    UUID id = null;
    List<Event> seen = List.of();
    UUID before = newestSession();
    for (String victim : List.of("ctrl-c", "cli", "worker", "temporal", "postgres")) {
      try (CommandProcess command = STACK.process(arguments)) {
        id = id != null ? id : patiently().until(this::newestSession, i -> !i.equals(before));
        if (!seen.isEmpty()) {
          patiently().until(() -> command.err().contains("Resuming"));
        }
        UUID session = id;
        int length = events(session).size();
        List<Event> now = patiently().until(() -> events(session), all -> all.size() > length);
        assertThat(now.subList(0, seen.size())).isEqualTo(seen);
        assertThat(now).as("in mid-run at " + victim).noneMatch(e -> e.is(SessionEvents.FINISHED));
        seen = now;
        if (victim.equals("ctrl-c")) {
          command.interrupt();
          assertThat(command.await().err()).contains("Paused");
        } else if (!victim.equals("cli")) {
          STACK.kill(victim);
        }
      }
    }

    try (CommandProcess command = STACK.process(arguments)) {
      JsonNode line = command.await().json().getFirst();
      assertThat(line.get("session").asText()).isEqualTo(id.toString());
      assertThat(line.findValuesAsText("item")).map(Items::key).hasSize(60).doesNotHaveDuplicates();
    }
    assertThat(events(id)).hasSize(1 + 2 * 60 + 1).startsWith(seen.toArray(Event[]::new));
  }

  private UUID newestSession() {
    return new Streams(STACK.database())
        .list(SessionEvents.KIND, null, 1).stream()
            .map(stream -> stream.id())
            .findFirst()
            .orElse(new UUID(0, 0));
  }

  private static List<Event> events(UUID session) {
    return new Events(STACK.database()).after(session, 0);
  }

  private static ConditionFactory patiently() {
    return await().atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(20));
  }

  private String file() throws IOException {
    var row = Map.of("id", "volcano", "text", TEXT, "keywords", List.of("magma", "lava"));
    return Files.writeString(folder.resolve("volcano.jsonl"), Json.write(row)).toString();
  }
}

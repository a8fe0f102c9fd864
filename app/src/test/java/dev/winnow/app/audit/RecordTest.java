package dev.winnow.app.audit;

import static dev.winnow.app.audit.Ledger.LABELED;
import static dev.winnow.app.audit.Ledger.SUGGESTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.app.audit.Ledger.Labeled;
import dev.winnow.app.audit.Ledger.Suggested;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Prompt;
import dev.winnow.store.chain.Hashes;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Feed;
import dev.winnow.store.record.NewEvent;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.RunKey;
import dev.winnow.store.record.Streams.Opened;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RecordTest {
  private static final Ledger ledger = new Ledger();

  @AfterEach
  void theRecordVerifies() {
    assertThat(ledger.problems(null)).isEmpty();
  }

  @AfterAll
  static void close() {
    ledger.close();
  }

  @Test
  void hashesAsTheManualSays() {
    assertThat(Hashes.person("0".repeat(32), "Zoë"))
        .isEqualTo("7cc9f69fd928f8a44ae77c84f108f6951834f6ebefef743602ef4e54320d0a03");
  }

  @Test
  void oneOfManyCallersStartsARunAndFreshTakesItOver() {
    var run = new NewStream("session", "racer", null, RunKey.of("race", 1, null));

    List<Opened> opened = atOnce(8, _ -> ledger.streams.open(run, first -> first.append(label(1))));
    UUID old = opened.getFirst().stream().id();
    UUID fresh = ledger.streams.create(run, _ -> {}).id();

    assertThat(opened).filteredOn(Opened::created).hasSize(1);
    assertThat(opened).extracting(each -> each.stream().id()).containsOnly(old);
    assertThat(opened).extracting(each -> each.stream().length()).containsOnly(1);
    assertThat(ledger.streams.open(run, _ -> {}).stream().id()).isEqualTo(fresh).isNotEqualTo(old);
    assertThat(ledger.streams.get(old).length()).isOne();
    assertThat(RunKey.of("ab", "c")).isNotEqualTo(RunKey.of("a", "bc"));
  }

  @Test
  void findsAStreamByAUniquePrefix() {
    List<String> ids =
        IntStream.range(0, 17).mapToObj(_ -> ledger.emptyStream().toString()).toList();
    String shared =
        ids.stream()
            .map(id -> id.substring(0, 1))
            .filter(digit -> ids.stream().filter(id -> id.startsWith(digit)).count() > 1)
            .findFirst()
            .orElseThrow();

    assertThat(ledger.streams.resolve(ids.getFirst().substring(0, 11)).id())
        .hasToString(ids.getFirst());
    assertThatThrownBy(() -> ledger.streams.resolve(shared)).hasMessageContaining("More than one");
    for (String unknown : List.of("", "%", "a\0", UUID.randomUUID().toString())) {
      assertThatThrownBy(() -> ledger.streams.resolve(unknown))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("No session or run");
    }
  }

  @Test
  void concurrentAndRepeatedAppendsLandOnceEach() {
    UUID stream = ledger.emptyStream();

    List<Event> returned =
        atOnce(80, i -> ledger.events.append(stream, label(i).withKey("request " + i / 2)));

    List<Event> stored = ledger.events.after(stream, 0);
    assertThat(stored).hasSize(40).hasSameElementsAs(returned).isEqualTo(Event.path(stored));
    assertThat(ledger.events.after(stream, 38)).isEqualTo(stored.subList(38, 40));
  }

  @Test
  void aFailedCheckUndoesTheEventAndTheCallersOwnRows() {
    ledger.tamper("CREATE TABLE later (id serial)");
    UUID stream = ledger.emptyStream();

    assertThatThrownBy(
            () ->
                ledger.events.locked(
                    stream,
                    appender -> {
                      appender.append(label(1));
                      appender.handle().execute("INSERT INTO later DEFAULT VALUES");
                      throw new BadInputException("stale");
                    }))
        .hasMessage("stale");

    assertThat(ledger.streams.get(stream).length()).isZero();
    assertThat(ledger.count("SELECT count(*) FROM later")).isZero();
  }

  @Test
  void undoMovesTheHeadAndAsidesStayOffThePath() {
    UUID stream = ledger.emptyStream();
    List.of(label(1), label(2), label(3).asideOf(1), label(4).movingHeadTo(1), label(5))
        .forEach(event -> ledger.events.append(stream, event));

    List<Event> all = ledger.events.after(stream, 0);
    assertThat(all).extracting(Event::parent).containsExactly(0, 1, 1, 2, 1);
    assertThat(Event.path(all)).extracting(Event::sequence).containsExactly(1, 5);
    for (NewEvent wrong :
        List.of(label(6).movingHeadTo(3), label(6).movingHeadTo(6), label(6).asideOf(6))) {
      assertThatThrownBy(() -> ledger.events.append(stream, wrong))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void keepsTextThatPostgresRefuses() {
    String text = "nul \0 lone \uD800 \uDC00 pair \uD83D\uDE00 \\u0000 '\"{,}";
    UUID source = ledger.document(text, text);
    UUID stream = ledger.session(source);
    var body = new Suggested(4, Double.NEGATIVE_INFINITY, text);

    ledger.events.append(stream, SUGGESTED.by(text, body).withPrompt(Prompt.of(text, "")));

    Event event = ledger.events.at(stream, 7).orElseThrow();
    assertThat(event.body(SUGGESTED)).isEqualTo(body);
    assertThat(ledger.events.prompt(event)).isEqualTo(Prompt.of(text, ""));
    assertThat(ledger.sources.document(source).text()).isEqualTo(text);
    assertThat(ledger.document(text, text)).isEqualTo(source);
    assertThatThrownBy(() -> label(1).withKey(text)).isInstanceOf(BadInputException.class);
  }

  @Test
  void aGrowingPromptCostsTheSameAtEachStep() {
    UUID stream = ledger.emptyStream();
    Prompt history = Prompt.of("task", "text");
    for (int step = 1; step <= 60; step++) {
      ledger.events.append(stream, label(step).withPrompt(history.plus("cue")));
      history = history.plus(Prompt.of("GOOD {", "item " + step, "}\n"));
    }

    assertThat(ledger.count("SELECT count(*) FROM piece WHERE stream_id = ?", stream))
        .isEqualTo(3 + 59 * 3);
    assertThat(
            ledger.count(
                "SELECT max(cardinality(prompt)) FROM payload WHERE stream_id = ?", stream))
        .isEqualTo(6);
  }

  @Test
  void aFeedDeliversEachEventOnceAcrossALostConnection() {
    UUID first = ledger.emptyStream();
    UUID second = ledger.emptyStream();
    ledger.events.append(first, label(1));
    Event backlog = ledger.events.append(first, label(2));
    Duration patience = Duration.ofSeconds(30);

    try (Feed feed = ledger.events.feed()) {
      feed.follow(first, 1);
      feed.follow(second, 0);
      assertThat(feed.next(patience)).containsExactly(backlog);

      var soon = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS);
      var live = CompletableFuture.supplyAsync(() -> ledger.events.append(second, label(1)), soon);
      assertThat(feed.next(patience)).containsExactly(live.join());

      assertThat(
              ledger.count(
                  """
                  SELECT count(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity
                  WHERE datname = current_database() AND usename = ? AND application_name <> 'winnow'
                  """,
                  ledger.database.login().user()))
          .isOne();
      Event missed = ledger.events.append(first, label(3));
      assertThat(feed.next(patience)).containsExactly(missed);

      feed.unfollow(first);
      ledger.events.append(first, label(4));
      assertThat(feed.next(Duration.ofMillis(50))).isEmpty();
    }
  }

  private static NewEvent label(int step) {
    return LABELED.by("labeler", new Labeled(step, "GOOD"));
  }

  private static <T> List<T> atOnce(int count, IntFunction<T> work) {
    try (var threads = Executors.newFixedThreadPool(8)) {
      List<CompletableFuture<T>> results =
          IntStream.range(0, count)
              .mapToObj(i -> CompletableFuture.supplyAsync(() -> work.apply(i), threads))
              .toList();
      return results.stream().map(CompletableFuture::join).toList();
    }
  }
}

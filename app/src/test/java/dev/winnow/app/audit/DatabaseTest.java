package dev.winnow.app.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.winnow.app.TestStack;
import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Feed;
import dev.winnow.store.record.NewEvent;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class DatabaseTest {
  private static final Ledger ledger = new Ledger();

  @AfterAll
  static void close() {
    ledger.close();
  }

  @Test
  void theApplicationCanChangeNothingButARunKey() {
    List<String> updatable =
        ledger.owner.withHandle(
            handle ->
                handle
                    .createQuery(
                        """
                        SELECT table_name || '.' || column_name FROM information_schema.columns
                        WHERE table_schema = current_schema() AND table_name = ANY(:tables)
                          AND has_column_privilege(:role, table_name, column_name, 'UPDATE')
                        """)
                    .bindArray("tables", String.class, Ledger.TABLES)
                    .bind("role", ledger.database.login().user())
                    .mapTo(String.class)
                    .list());

    assertThat(updatable).containsExactly("stream.run_key");
    assertRefused("UPDATE event SET type = 'other'", "permission denied");
    assertRefused("DELETE FROM flyway_schema_history", "permission denied");
    assertRefused("ALTER TABLE event DISABLE TRIGGER extend_stream", "must be owner");
    for (String table : Ledger.TABLES) {
      assertRefused("DELETE FROM " + table, "permission denied");
      assertRefused("TRUNCATE " + table + " CASCADE", "permission denied");
    }
  }

  @Test
  void anEventMustFollowTheEndOfItsStream() {
    UUID stream = ledger.session(ledger.document("a", "text"));

    assertRefused(
        """
        INSERT INTO event SELECT stream_id, 7, parent, head, type, actor, at, key, facts, text_hash,
          prompt_hash, previous, hash FROM event WHERE stream_id = '%s' AND sequence = 2
        """
            .formatted(stream),
        "does not follow");
  }

  @Test
  void aDatabaseOfANewerVersionIsRefused() {
    Database.Login application = ledger.database.login();
    assertThat(Database.isCurrent(application)).isTrue();

    ledger.tamper(
        """
        INSERT INTO flyway_schema_history
        VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 0, 'owner', now(), 0, true)
        """);
    assertThatThrownBy(() -> Database.migrate(ledger.ownerLogin, application))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("newer Winnow")
        .hasMessageNotContaining(ledger.ownerLogin.password());
  }

  @Test
  void thePoolAndAFeedOutliveACrashOfPostgres() {
    UUID stream = ledger.emptyStream();
    NewEvent label = Ledger.LABELED.by("labeler", new Ledger.Labeled(1, "GOOD")).withKey("once");

    try (Feed feed = ledger.events.feed()) {
      feed.follow(stream, 0);
      assertThat(feed.next(Duration.ZERO)).isEmpty();
      TestStack.get().kill("postgres");
      assertThat(feed.next(Duration.ofMillis(500))).isEmpty();
      TestStack.get().up();

      Event event =
          await()
              .atMost(Duration.ofMinutes(1))
              .ignoreExceptions()
              .until(() -> ledger.events.append(stream, label), _ -> true);
      assertThat(feed.next(Duration.ofMinutes(1))).containsExactly(event);
    }
  }

  @Test
  void errorsQuoteNoValues() {
    String insert = "INSERT INTO person (hash, salt, name) VALUES (uuid_send(?), '', ?)";
    Runnable add =
        () ->
            ledger.database.jdbi().useHandle(h -> h.execute(insert, UUID.randomUUID(), "private"));
    add.run();

    assertThatThrownBy(add::run)
        .hasMessageContaining("duplicate")
        .hasMessageNotContaining("private");
  }

  private static void assertRefused(String statement, String reason) {
    assertThatThrownBy(() -> ledger.database.jdbi().useHandle(handle -> handle.execute(statement)))
        .as(statement)
        .hasMessageContaining(reason);
  }
}

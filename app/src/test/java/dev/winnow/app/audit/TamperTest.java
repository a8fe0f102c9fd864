package dev.winnow.app.audit;

import static dev.winnow.app.audit.Ledger.LABELED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.audit.Ledger.Labeled;
import dev.winnow.store.audit.Seals;
import dev.winnow.store.audit.Verification.Problem;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The database's owner changes the record, and verifying must say so. */
class TamperTest {
  private static final Ledger ledger = new Ledger();

  /** Columns that only serve look-ups. */
  private static final Set<String> UNCHECKED =
      Set.of(
          "person.created_at",
          "source.created_at",
          "source.fingerprint",
          "source.words_fingerprint",
          "stream.run_key",
          "piece.fingerprint",
          "readable_stream.id",
          "readable_stream.source_id");

  private static final Map<String, String> CHANGES =
      Map.of(
          "uuid", "gen_random_uuid()",
          "integer", "%s + 100",
          "text", "%s || ' '",
          "json", "(%s::text || ' ')::json",
          "bytea", "sha256(%s)",
          "boolean", "NOT %s",
          "timestamp with time zone", "%s + interval '1 microsecond'",
          "ARRAY", "trim_array(%s, 2)");

  record Column(String table, String name, String type) {}

  private UUID stream;
  private String seal;

  @BeforeEach
  void recordAndSeal() {
    ledger.clear();
    stream = ledger.session(ledger.document("a", "text"));
    seal = Seals.seal(ledger.database).digest();
    assertThat(ledger.problems(seal)).isEmpty();
  }

  @AfterAll
  static void close() {
    ledger.close();
  }

  static List<Column> columns() {
    return ledger.owner.withHandle(
        handle ->
            handle
                .createQuery(
                    """
                    SELECT table_name, column_name, data_type FROM information_schema.columns
                    WHERE table_schema = current_schema() ORDER BY 1, 2
                    """)
                .map((row, _) -> new Column(row.getString(1), row.getString(2), row.getString(3)))
                .filter(column -> Ledger.TABLES.contains(column.table()))
                .filter(column -> !UNCHECKED.contains(column.table() + "." + column.name()))
                .list());
  }

  @ParameterizedTest
  @MethodSource("columns")
  void aChangeToAnyColumnShows(Column column) {
    boolean ofEvent = Set.of("event", "payload").contains(column.table());
    String value = CHANGES.get(column.type()).replace("%s", column.name());
    String rows = ofEvent ? "sequence = 3" : "true";

    ledger.tamper(
        "UPDATE %s SET %s = %s WHERE %s".formatted(column.table(), column.name(), value, rows));

    List<Problem> problems = ledger.verify(null).problems();
    assertThat(problems).isNotEmpty();
    if (ofEvent) {
      assertThat(problems)
          .filteredOn(problem -> stream.equals(problem.stream()))
          .extracting(Problem::sequence)
          .containsOnly(3);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          DELETE FROM event WHERE sequence = 2                     | Event 2 .* is missing.
          DELETE FROM event WHERE sequence > 4                     | Event 5 .* cut off.
          DELETE FROM payload WHERE sequence = 3                   | Event 3 .* lost its text.
          DELETE FROM piece WHERE number = 4                       | Event 3 .* does not rebuild .*
          UPDATE payload SET prompt = '{0,NULL,9}'                 | Event 1 .* does not rebuild .*
          INSERT INTO payload SELECT id, 2, '', '{}', '{}' FROM stream | Event 2 .* text that was altered.
          DELETE FROM person WHERE name = 'labeler'                | Event 2 .* actor's name.
          DELETE FROM person WHERE name = 'owner'                  | Stream .* owner's name.
          DELETE FROM source                                       | Stream .* lost its source text.
          DELETE FROM stream                                       | Stream .* is missing.
          DELETE FROM seal                                         | Seal 1 is missing.
          """)
  void namesWhatIsWrong(String statement, String message) {
    ledger.tamper(statement);

    assertThat(ledger.problems(null)).singleElement().asString().matches(message);
  }

  @Test
  void namesTheFirstOfTwoSwappedEvents() {
    ledger.tamper(
        "UPDATE event SET sequence = -sequence WHERE sequence IN (2, 4)",
        "UPDATE event SET sequence = 6 + sequence WHERE sequence < 0");

    assertThat(ledger.problems(null)).singleElement().asString().matches("Event 2 .* order.*");
  }

  @Test
  void textCannotGoWithoutAnErasureEvent() {
    ledger.tamper("UPDATE stream SET erased = true", "DELETE FROM payload", "DELETE FROM source");

    assertThat(ledger.problems(null)).singleElement().asString().contains("no record of it");
  }

  @Test
  void checksASourceThatNoStreamUses() {
    ledger.document("unused", "text");
    ledger.tamper("UPDATE source SET text = '{}' WHERE name = 'unused'");

    assertThat(ledger.problems(null)).singleElement().asString().contains("source text");
  }

  @Test
  void aSealHoldsThroughLaterWork() {
    relabel("GOOD");
    ledger.session(ledger.document("b", "other"));
    String second = Seals.seal(ledger.database).digest();
    String third = Seals.seal(ledger.database).digest();

    assertThat(List.of(seal, second, third))
        .doesNotHaveDuplicates()
        .allSatisfy(digest -> assertThat(ledger.problems(digest)).isEmpty());
    assertThat(ledger.count("SELECT count(*) FROM seal_mark")).isEqualTo(3);
  }

  @Test
  void aSealExposesACutTailAndARewrittenChain() {
    ledger.tamper(
        "DELETE FROM event WHERE sequence = 6",
        "UPDATE stream SET length = 5, head = 5, last_hash = (SELECT hash FROM event WHERE sequence = 5)");
    assertThat(ledger.problems(seal)).singleElement().asString().matches("Event 6 .* cut off.");

    relabel("BAD");
    relabel("GOOD");
    assertThat(ledger.problems(seal)).singleElement().asString().contains("rewritten since seal 1");

    ledger.tamper("UPDATE seal_mark SET hash = (SELECT hash FROM event WHERE sequence = 6)");
    assertThat(ledger.problems(seal)).singleElement().asString().contains("Seal 1 was altered");

    ledger.tamper("TRUNCATE seal, seal_mark");
    Seals.seal(ledger.database);
    assertThat(ledger.problems(null)).isEmpty();
    assertThat(ledger.problems(seal)).singleElement().asString().contains("holds no seal");
  }

  @Test
  void aSealExposesADroppedStream() {
    ledger.tamper("TRUNCATE stream, event CASCADE");
    ledger.emptyStream();
    assertThat(ledger.problems(seal)).containsExactly("Stream " + stream + " is missing.");

    ledger.tamper("TRUNCATE seal_mark");
    assertThat(ledger.problems(seal)).singleElement().asString().contains("Seal 1 was altered");
  }

  private void relabel(String label) {
    ledger.events.append(stream, LABELED.by("labeler", new Labeled(3, label)));
  }
}

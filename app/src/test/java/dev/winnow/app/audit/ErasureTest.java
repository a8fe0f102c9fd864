package dev.winnow.app.audit;

import static dev.winnow.app.audit.Ledger.LABELED;
import static dev.winnow.app.audit.Ledger.SUGGESTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.app.Services;
import dev.winnow.app.audit.Ledger.Labeled;
import dev.winnow.app.audit.Ledger.Suggested;
import dev.winnow.app.people.PeopleService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.core.training.TrainingRun;
import dev.winnow.store.adapter.Adapters;
import dev.winnow.store.audit.Bundle;
import dev.winnow.store.audit.Copies;
import dev.winnow.store.audit.Copies.Copy;
import dev.winnow.store.audit.Erasures.Receipt;
import dev.winnow.store.audit.Verification;
import dev.winnow.store.record.Event;
import dev.winnow.store.training.TrainingRuns;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErasureTest {
  private static final Ledger ledger = new Ledger();

  private final AuditService service = new AuditService(ledger.database);
  @AutoClose private final Services services = new Services(ledger.settings(), _ -> {});
  private final ErasureService eraser = new ErasureService(services);
  @TempDir Path folder;

  @BeforeEach
  void clear() {
    ledger.clear();
  }

  @AfterAll
  static void close() {
    ledger.close();
  }

  @Test
  void aDocumentGoesWithAllItsTextAndLeavesFactsThatVerify() throws IOException {
    UUID source = ledger.document("secret.txt", "secret");
    List<UUID> derived = List.of(ledger.session(source), ledger.session(source));
    UUID other = ledger.session(ledger.document("other.txt", "public"));
    String seal = service.seal().digest();
    assertThat(ledger.dump()).contains("secret");

    Receipt receipt = eraser.eraseSource("admin", eraser.findSource("secret.txt"));

    assertThat(ledger.dump()).doesNotContain("secret");
    assertThat(receipt.streams()).isEqualTo(derived);
    assertThat(ledger.verify(seal))
        .isEqualTo(new Verification(true, 4, 19, 3, 1, 2, 0, 0, List.of()));
    List<Event> events = ledger.events.after(derived.getFirst(), 0);
    assertThat(events.get(0).facts()).isEqualTo("{\"step\":1,\"logProb\":-1.0}");
    assertThat(events.get(1).body(LABELED)).isEqualTo(new Labeled(1, "GOOD"));
    assertErased(() -> events.getFirst().body(SUGGESTED));
    assertErased(() -> ledger.events.prompt(events.getFirst()));
    assertErased(() -> ledger.sources.document(source));
    assertErased(
        () -> ledger.events.append(derived.getFirst(), LABELED.by("a", new Labeled(4, ""))));
    assertThat(ledger.events.at(other, 1).orElseThrow().body(SUGGESTED).item())
        .isEqualTo("public1");
    assertThat(ledger.count("SELECT count(run_key) FROM stream")).isOne();
    assertThat(Bundle.verify(export("all"), seal).erasedStreams()).isEqualTo(2);
    assertThat(Bundle.verify(export("one", derived.getFirst()), null).intact()).isTrue();
  }

  @Test
  void textThatIsBeingAppendedGoesToo() {
    UUID source = ledger.document("a", "secret");
    UUID stream = ledger.session(source);
    String waiting =
        "SELECT count(*) FROM pg_stat_activity"
            + " WHERE datname = current_database() AND wait_event_type = 'Lock'";

    CompletableFuture<Receipt> erasure =
        ledger.events.locked(
            stream,
            appender -> {
              var started =
                  CompletableFuture.supplyAsync(() -> eraser.eraseSource("admin", source));
              Awaitility.await().until(() -> ledger.count(waiting) > 0);
              appender.append(SUGGESTED.by("model", new Suggested(4, 0, "secret")));
              return started;
            });

    assertThat(erasure.join().streams()).containsExactly(stream);
    assertThat(ledger.dump()).doesNotContain("secret");
    assertThat(ledger.problems(null)).isEmpty();
  }

  @Test
  void theReceiptSaysWhereTheTextMayRemain() throws IOException {
    export("before");
    UUID source = ledger.document("a", "secret");
    UUID twin = ledger.document("renamed", "secret\n");
    UUID stream = ledger.session(source);
    List<String> holding = List.of(export("all").toString(), export("its", stream).toString());
    export("another", ledger.emptyStream());

    Receipt receipt = eraser.eraseSource("admin", source);

    assertThat(receipt.copies()).extracting(Copy::location).isEqualTo(holding);
    assertThat(receipt.otherSources()).containsExactly(twin);
  }

  @Test
  void aNameGoesAndWhatThePersonDidStays() throws IOException {
    UUID stream = ledger.session(ledger.document("a", "text"));
    UUID mention = ledger.sources.put(new Transcript("m", List.of(new Turn("Labeler", 0.0, "Hi"))));
    String seal = service.seal().digest();

    Receipt receipt = eraser.erasePerson("labeler", "labeler");

    assertThat(ledger.dump()).doesNotContain("labeler");
    assertThat(receipt.streams()).containsExactly(stream);
    assertThat(receipt.otherSources()).containsExactly(mention);
    Event label = ledger.events.at(stream, 2).orElseThrow();
    assertThat(label.actor()).isEqualTo(Event.ERASED_NAME);
    assertThat(label.body(LABELED).label()).isEqualTo("GOOD");
    assertThat(ledger.verify(seal))
        .isEqualTo(new Verification(true, 2, 7, 3, 1, 0, 1, 0, List.of()));
    assertThat(Bundle.verify(export("one", stream), null).intact()).isTrue();

    ledger.events.append(stream, LABELED.by("labeler", new Labeled(4, "BAD")));
    assertThat(ledger.events.at(stream, 2).orElseThrow().actor()).isEqualTo(Event.ERASED_NAME);
  }

  @Test
  void aNameThatTwoTextsShareErasesNeither() {
    UUID first = ledger.document("1", "one");
    ledger.document("1", "another");

    assertThatThrownBy(() -> eraser.findSource("1")).hasMessageContaining("2 different texts");
    assertThat(eraser.findSource(first.toString())).isEqualTo(first);
  }

  private Path export(String name, UUID... streams) throws IOException {
    Path file = folder.resolve(name);
    try (Writer out = Files.newBufferedWriter(file)) {
      List<String> ids = List.of(streams).stream().map(UUID::toString).toList();
      service.export("admin", ids, file.toString(), out);
    }
    return file;
  }

  private static void assertErased(Runnable read) {
    assertThatThrownBy(read::run)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("erased");
  }

  @Test
  void theReceiptListsAdaptersTrainedOnTheTextAndThoseThatWentOnFromThem() {
    UUID source = ledger.document("learned", "a learned text");
    UUID finished = trainingOn(source);
    UUID unfinished = trainingOn(source);
    adapter("first", "");
    adapter("second", "first");
    adapter("unrelated", "");
    new TrainingRuns(ledger.database)
        .finish(finished, "name", new TrainingRun.Finished("first", Map.of()));

    assertThat(eraser.eraseSource("admin", source).copies())
        .map(Copies.Copy::location)
        .containsExactly(unfinished.toString(), "first", "second");
  }

  @Test
  void onlyAnAdminErases() {
    UUID source = ledger.document("kept", "a kept text");
    new PeopleService(ledger.database)
        .invite("admin", "ordinary", false, URI.create("http://localhost"));

    assertThatThrownBy(() -> eraser.eraseSource("ordinary", source))
        .hasMessageContaining("Only an admin");
    assertThat(ledger.sources.document(source).text()).isEqualTo("a kept text");
  }

  private UUID trainingOn(UUID source) {
    UUID run = ledger.emptyStream();
    ledger.tamper(
        "INSERT INTO training_document VALUES ('%s', 0, '%s', true, '{}')".formatted(run, source));
    return run;
  }

  private void adapter(String hash, String from) {
    var card =
        new AdapterCard(
            hash,
            new ModelRef("m", "1"),
            null,
            Json.MAPPER.valueToTree(Map.of("from", from)),
            Map.of());
    new Adapters(ledger.database).put(new AdapterFiles("{}", new byte[0]), card);
  }
}

package dev.winnow.app.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.app.model.WorkerModels;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.session.Label;
import dev.winnow.core.training.Material;
import dev.winnow.store.adapter.Adapters;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.Streams;
import dev.winnow.store.training.TrainingRuns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Training from the command line, on a tiny checkpoint with random weights. */
class TrainCommandTest {
  private static final TestStack STACK = TestStack.get();
  private static final String MODEL =
      Path.of(System.getProperty("winnow.root"), "engine/src/test/resources/reference/llama")
          .toString();
  private static final List<String> THINGS =
      List.of(
          "bees", "mills", "keys", "ships", "towers", "apples", "wolves", "rivers", "kings",
          "bells");

  private static TestStack.InProcessWorkers workers;

  private final TrainingRuns runs = new TrainingRuns(STACK.database());
  private final Adapters adapters = new Adapters(STACK.database());
  @TempDir Path folder;

  @BeforeAll
  static void startWorkers() {
    workers = STACK.workers(WorkerModels.create(STACK.services()));
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void storesAnAdapterThatSaysHowItWasMadeAndGoesOnFromItsOwnMistakes() throws IOException {
    Path file = gold(2 * THINGS.size());
    JsonNode first = train(file, "bees", "--objective", "orpo").json().getFirst();

    AdapterCard card = adapters.find("bees").orElseThrow().card();
    assertThat(card.hash()).isEqualTo(first.get("adapter").asText());
    assertThat(card.base().revision()).isNotEmpty();
    assertThat(card.dataHash()).hasSize(64);
    assertThat(card.settings().get("objective").asText()).isEqualTo("ORPO");
    assertThat(card.scores().get("validationLoss")).isPositive();
    assertThat(material(first).labeled(Label.BAD)).extracting("item").contains("old woman");

    CommandResult again = train(file, "bees", "--objective", "orpo");
    assertThat(again.json().getFirst()).isEqualTo(first);
    assertThat(again.err()).contains("Going on with");

    JsonNode second = train(file, "bees-2", "--from", "bees", "--own-steps", "2").json().getFirst();
    assertThat(material(second).history()).hasSize(2);
    assertThat(labelings(second)).isGreaterThan(1);

    String[] otherObjective = {"--from", "bees", "--own-steps", "2", "--objective", "orpo"};
    JsonNode third = train(file, "bees-3", otherObjective).json().getFirst();
    assertThat(labelings(third)).as("takes the labels of the run before, at once").isOne();
    assertThat(material(third)).isEqualTo(material(second));
  }

  @Test
  void embeddingNegativesAreOtherDocumentsGoldItems() throws IOException {
    JsonNode run = train(gold(), "near", "--negatives", "embedding").json().getFirst();
    assertThat(material(run).labeled(Label.BAD))
        .hasSize(2)
        .extracting("item")
        .isSubsetOf(THINGS.subList(1, 10));
  }

  @Test
  void trainsTheQuestionModelsAndOnWhatTheyLabel() throws IOException {
    Path questions =
        file(
            "questions.csv",
            "context,question,answer",
            i -> text(i) + ",What did he count?," + THINGS.get(i) + ".");
    assertThat(material(train(questions, "q", "--method", "qgen").json().getFirst()).pool())
        .extracting("item", "content")
        .containsExactly(Assertions.tuple("bees", "What did he count?"));

    // Random weights give no answer back, so every phrase is labeled BAD.
    assertRefused(train(gold(), "a", "--task", "answers", "--candidates", "1"), "with a GOOD item");
  }

  @Test
  void badDataOrALossThatBlowsUpLeavesTheAdapterOfThatNameAlone() throws IOException {
    String header = "text,item,label";
    Path mixed =
        file(
            "mixed.csv",
            header,
            i -> "%s,%s,GOOD\n%1$s,woman,BAD".formatted(text(i), THINGS.get(i)));
    String hash = train(mixed, "kept").json().getFirst().get("adapter").asText();

    assertRefused(
        train(file("good.csv", header, i -> text(i) + ",woman,GOOD"), "kept"), "labeled GOOD");
    assertRefused(
        train(file("bad.csv", header, i -> text(i) + ",woman,BAD"), "kept"), "there are 0");
    assertRefused(train(mixed, "kept", "--learning-rate", "1e30", "--epochs", "3"), "NaN");
    assertRefused(train(mixed, "kept", "--from", "no-such-adapter"), "no-such-adapter");
    assertThat(adapters.find("kept").orElseThrow().card().hash()).isEqualTo(hash);
  }

  @Test
  void aRunWhoseWorkerStopsGoesOnFromItsCheckpointToTheSameAdapter() throws IOException {
    Path file = gold();
    String[] options = {"--batch", "1", "--epochs", "25"};
    JsonNode straight = train(file, "straight", options).json().getFirst();

    var stopped =
        CompletableFuture.supplyAsync(
            () -> train(file, "stopped", options), Thread::startVirtualThread);
    Events events = new Events(STACK.database());
    UUID run =
        await()
            .pollInterval(Duration.ofMillis(10))
            .atMost(Duration.ofMinutes(1))
            .until(
                () -> new Streams(STACK.database()).list(TrainingRuns.KIND, null, 1).getFirst(),
                stream -> !stream.id().equals(id(straight)) && stream.length() > 10)
            .id();
    workers.close();
    await().atMost(Duration.ofMinutes(1)).until(() -> runs.checkpoint(run).isPresent());
    startWorkers();

    assertThat(stopped.join().json().getFirst().get("adapter")).isEqualTo(straight.get("adapter"));
    assertThat(events.after(run, 0)).hasSameSizeAs(events.after(id(straight), 0));
    assertThat(runs.checkpoint(run)).isEmpty();
  }

  private Material material(JsonNode result) {
    return runs.documents(id(result), true).getFirst().material();
  }

  private static long labelings(JsonNode result) {
    return new Events(STACK.database())
        .after(id(result), 0).stream().filter(event -> event.is(TrainingRuns.PREPARED)).count();
  }

  private static UUID id(JsonNode result) {
    return UUID.fromString(result.get("run").asText());
  }

  private static void assertRefused(CommandResult result, String cause) {
    assertThat(result.err()).contains(cause);
    assertThat(result.exitCode()).isEqualTo(2);
  }

  private static CommandResult train(Path file, String name, String... options) {
    Stream<String> usual =
        Stream.of("train", file.toString(), "--name", name, "--model", MODEL, "--json");
    return STACK.cli(Stream.concat(usual, Stream.of(options)).toArray(String[]::new));
  }

  private Path gold() throws IOException {
    return gold(THINGS.size());
  }

  private Path gold(int texts) throws IOException {
    return file("gold.csv", "text,keywords", texts, i -> text(i) + "," + thing(i) + ";valley");
  }

  private Path file(String name, String header, IntFunction<String> row) throws IOException {
    return file(name, header, THINGS.size(), row);
  }

  private Path file(String name, String header, int count, IntFunction<String> row)
      throws IOException {
    Stream<String> rows = IntStream.range(0, count).mapToObj(row);
    return Files.write(folder.resolve(name), Stream.concat(Stream.of(header), rows).toList());
  }

  private static String text(int index) {
    return "The old woman counted the " + thing(index) + " in the valley.";
  }

  private static String thing(int index) {
    return (index < THINGS.size() ? "" : "red ") + THINGS.get(index % THINGS.size());
  }
}

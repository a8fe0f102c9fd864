package dev.winnow.app.campaign;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.winnow.app.campaign.CampaignBench.report;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.CommandProcess;
import dev.winnow.app.Services;
import dev.winnow.app.routes.Choices;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.statistics.Bootstrap;
import dev.winnow.core.statistics.Significance;
import dev.winnow.core.text.Document;
import dev.winnow.core.training.Taste;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.formats.task.TaskFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The rows with the default model, in the local stack's own worker. */
final class ModelRows {
  private static final Duration READING = Duration.ofSeconds(2);
  private static final Taste TASTE = Taste.SHORT;
  private static final int STEPS = 10;

  private ModelRows() {}

  /**
   * The time from a label to the next item, which after a document's last label is another's first.
   */
  static void latency(int labels, Path file) throws InterruptedException {
    Team team = team(read(file, Math.ceilDiv(labels, STEPS) + 8));
    var left = new AtomicInteger(labels);
    var millis = new ConcurrentLinkedQueue<Double>();
    CampaignBench.together(
        team,
        3,
        person -> {
          var random = ThreadLocalRandom.current();
          take(person);
          Uninterruptibles.sleepUninterruptibly(
              Duration.ofMillis(random.nextLong(READING.toMillis())));
          while (left.getAndDecrement() > 0) {
            Uninterruptibles.sleepUninterruptibly(READING);
            millis.add(
                CampaignBench.millis(
                    () -> {
                      person.label(random.nextBoolean() ? "GOOD" : "BAD");
                      if (person.finished()) {
                        assertThat(take(person)).isTrue();
                      }
                    }));
          }
        });
    CampaignBench.reportMillis("label to next item", millis);
  }

  /**
   * Labels some documents and retrains. Then this campaign and a new one label the same further
   * documents.
   */
  static void taste(int documents, Path file) throws InterruptedException {
    List<Document> all = read(file, documents + documents / 2);
    Team team = team(all.subList(0, documents));
    label(team);
    report("round", Team.STACK.cli("campaign", "retrain", team.name(), "--json").json().getFirst());

    List<Document> fresh = all.subList(documents, all.size());
    new CampaignService(Team.STACK.services()).add("bench", team.id(), fresh.stream());
    Map<String, Double> after = label(team);
    Map<String, Double> before = label(team(fresh));
    List<double[]> rows =
        before.keySet().stream()
            .sorted()
            .map(id -> new double[] {before.get(id), after.get(id)})
            .toList();
    var means = new Bootstrap(rows);
    report(
        "accepted share on new documents",
        Map.of(
            "documents",
            rows.size(),
            "before",
            means.mean(0),
            "after",
            means.mean(1),
            "p",
            Significance.wilcoxon(rows.stream().mapToDouble(row -> row[1] - row[0]).toArray())));
  }

  /** The accepted share of each document. */
  private static Map<String, Double> label(Team team) {
    Map<String, Double> shares = new ConcurrentHashMap<>();
    CampaignBench.together(
        team,
        8,
        person -> {
          while (take(person)) {
            var labels = new IntSummaryStatistics();
            while (!person.finished()) {
              boolean liked = TASTE.likes(person.work.at("/session/text").asText(), person.item());
              person.label(liked ? "GOOD" : "BAD");
              labels.accept(liked ? 1 : 0);
            }
            shares.put(person.work.at("/session/name").asText(), labels.getAverage());
          }
        });
    return shares;
  }

  private static boolean take(Annotator person) {
    String work;
    do {
      work = person.next();
    } while (work.equals("PREPARING"));
    return work.equals("session");
  }

  private static Team team(List<Document> documents) throws InterruptedException {
    Services services = Team.STACK.services();
    Team team =
        Team.of(
            new SessionPlanner(services, Choices.models(services))
                .byHand(TaskFiles.load("keywords"), STEPS, null, null));
    new CampaignService(services).add("bench", team.id(), documents.stream());
    // A command in a process of its own starts the worker.
    try (CommandProcess command = Team.STACK.process("campaign", "resume", team.name(), "--json")) {
      command.await().json();
    }
    return team;
  }

  private static List<Document> read(Path file, int count) {
    try (Stream<Document> documents = Documents.read(file, ReadOptions.DEFAULT)) {
      List<Document> read = documents.limit(count).toList();
      checkArgument(read.size() == count, "%s has fewer than %s documents", file, count);
      return read;
    }
  }
}

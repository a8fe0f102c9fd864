package dev.winnow.app.campaign;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import com.google.common.math.Quantiles;
import dev.winnow.app.Settings;
import dev.winnow.app.cli.Logging;
import dev.winnow.core.Json;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The campaign benchmark, which {@code bench/campaigns.sh} runs. It prints a line of JSON for each
 * measure.
 */
public final class CampaignBench {
  private CampaignBench() {}

  public static void main(String[] arguments) {
    Logging.configure(new Settings(System.getenv()), true);
    try {
      run(List.of(arguments));
      report("load average", ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
      System.exit(0);
    } catch (Exception | AssertionError e) {
      Throwables.getStackTraceAsString(e).lines().forEach(System.err::println);
      System.exit(1);
    }
  }

  private static void run(List<String> arguments) throws IOException, InterruptedException {
    IntUnaryOperator size =
        usual -> arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : usual;
    String row = arguments.isEmpty() ? "" : arguments.getFirst();
    checkArgument(
        arguments.size() == 3 || !row.matches("latency|taste"),
        "Give a size and a file of documents");
    switch (row) {
      case "crowd" -> scripted(() -> new CrowdRow(size.applyAsInt(20_000)).run());
      case "documents" -> scripted(() -> ScaleRows.documents(size.applyAsInt(1_000_000)));
      case "labels" -> scripted(() -> ScaleRows.labels(size.applyAsInt(1_000_000)));
      case "latency" -> ModelRows.latency(size.applyAsInt(0), Path.of(arguments.getLast()));
      case "taste" -> ModelRows.taste(size.applyAsInt(0), Path.of(arguments.getLast()));
      default ->
          throw new IllegalArgumentException("Choose crowd, documents, labels, latency or taste");
    }
  }

  private interface Row {
    void run() throws IOException;
  }

  private static void scripted(Row row) throws IOException {
    var model = new ScriptedModel(false);
    try (var _ = Team.STACK.workers(_ -> model)) {
      row.run();
    }
  }

  static void report(String measure, Object value) {
    System.out.println(Json.write(ImmutableMap.of(measure, value)));
  }

  static void reportMillis(String measure, Collection<Double> millis) {
    Map<Integer, Double> at = Quantiles.percentiles().indexes(50, 95, 100).compute(millis);
    report(
        measure,
        Map.of(
            "n",
            millis.size(),
            "p50 ms",
            Math.round(at.get(50)),
            "p95 ms",
            Math.round(at.get(95)),
            "worst ms",
            Math.round(at.get(100))));
  }

  static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  /** Has each person do the work on a thread of their own. */
  static void together(Team team, int people, Consumer<Annotator> work) {
    Stream.generate(team::annotator).limit(people).toList().stream()
        .gather(
            Gatherers.mapConcurrent(
                people,
                person -> {
                  work.accept(person);
                  return person;
                }))
        .forEach(_ -> {});
  }

  /**
   * Imports documents of about 500 characters with ten items each, by the command. Returns its
   * milliseconds.
   */
  static double importDocuments(Team team, int count) throws IOException {
    Path file = Files.createTempFile("winnow-bench", ".jsonl");
    var random = new SplittableRandom(1);
    String items =
        IntStream.range(0, 10)
            .mapToObj(i -> (i % 2 == 0 ? "zzgood" : "zzbad") + i)
            .collect(joining(" "));
    try {
      try (Writer out = Files.newBufferedWriter(file)) {
        for (int i = 0; i < count; i++) {
          String filler =
              random
                  .longs(50, 0, 1L << 36)
                  .mapToObj(Long::toOctalString)
                  .map(word -> word.substring(word.length() / 3))
                  .collect(joining(" "));
          out.write(
              Json.write(
                      Map.of(
                          "id",
                          "d" + i,
                          "text",
                          items + " " + filler,
                          "language",
                          i % 10 == 0 ? "de" : "en",
                          "shelf",
                          "s" + i / 100))
                  + "\n");
        }
      }
      return millis(
          () ->
              assertThat(
                      Team.STACK
                          .cli("campaign", "import", team.name(), file.toString(), "--json")
                          .json()
                          .getFirst()
                          .get("added")
                          .asInt())
                  .isEqualTo(count));
    } finally {
      Files.delete(file);
    }
  }

  static long count(String query, Object... values) {
    return Team.STACK
        .database()
        .jdbi()
        .withHandle(handle -> handle.select(query, values).mapTo(long.class).one());
  }
}

package dev.winnow.app.production;

import static dev.winnow.app.production.Samples.soon;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * The production layout under load, while its parts are killed and paused. The properties are
 * {@code faults}, {@code faults.seed} and {@code faults.disk}; see CONTRIBUTING.md.
 */
class FaultRunTest {
  private static final int FAULTS = Integer.getInteger("faults", 3);
  private static final long SEED = Long.getLong("faults.seed", 1);
  private static final String DISK = System.getProperty("faults.disk");
  private static final long LARGEST_DISK = 2L << 30;
  private static final int CALL_MILLIS = 100;

  /** Longer than a heartbeat's timeout, so a paused worker can wake to find its step taken. */
  private static final int LONGEST_PAUSE_MILLIS = 13_000;

  private enum Harm {
    KILL,
    PAUSE,
    FILL
  }

  private record Fault(Harm harm, String part) {}

  private final Random random = new Random(SEED);

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @Test
  void noAcknowledgedLabelIsLostOrDoubledAndEveryRunEnds() throws Exception {
    Path data = DISK == null ? folder : Path.of(DISK);
    try (var cluster = new Cluster(data.resolve("servers"), folder)) {
      for (String program : Cluster.PROGRAMS) {
        cluster.start(program, program.equals("model-1") ? Integer.MAX_VALUE : CALL_MILLIS);
      }
      Cluster.PROGRAMS.forEach(cluster::awaitReady);
      try (var load = new Load(cluster)) {
        killInMidStep(cluster, load);
        checkMetrics(cluster);
        Queue<Fault> deck = new ArrayDeque<>();
        for (int number = 1; number <= FAULTS; number++) {
          Fault fault = draw(deck);
          System.out.printf("Fault %d of seed %d: %s, after %s%n", number, SEED, fault, load);
          Thread.sleep(random.nextInt(500));
          inflict(cluster, fault);
          load.awaitLabels(2);
        }
        checkDraining(cluster);
        load.finishAndCheck();
        System.out.printf("%d faults, %s: nothing lost or doubled%n", FAULTS, load);
      }
    }
  }

  /** The first model worker never ends a call, so the second must take its step over. */
  private static void killInMidStep(Cluster cluster, Load load) throws Exception {
    soon().until(() -> cluster.read("model-1.out").contains(Scripted.IN_A_STEP));
    cluster.end("model-1", "KILL");
    cluster.start("model-1", CALL_MILLIS);
    load.awaitLabels(4);
    cluster.awaitReady("model-1");
  }

  private static void checkMetrics(Cluster cluster) {
    assertThat(cluster.monitor("server").page("/metrics").body())
        .contains("winnow_http_requests_seconds_count{route=\"actInSession\",status=\"200\"}");
    assertThat(cluster.monitor("model-2").page("/metrics").body())
        .contains(
            "temporal_activity_execution_latency_seconds",
            "temporal_activity_schedule_to_start_latency_seconds",
            "temporal_worker_task_slots_available",
            "jvm_memory_used_bytes");
  }

  private static void checkDraining(Cluster cluster) throws Exception {
    cluster.end("model-2", "TERM");
    assertThat(cluster.read("model-2.log").lines())
        .map(line -> Json.read(line, JsonNode.class))
        .map(line -> line.get("message").asText())
        .contains("Serving [MODEL]", "Draining");
  }

  /** Every fault comes once before any comes again. */
  private Fault draw(Queue<Fault> deck) {
    if (deck.isEmpty()) {
      List<Fault> all = new ArrayList<>();
      Stream.concat(Cluster.SERVERS.stream(), Cluster.PROGRAMS.stream())
          .forEach(
              part -> all.addAll(List.of(new Fault(Harm.KILL, part), new Fault(Harm.PAUSE, part))));
      if (DISK != null) {
        all.add(new Fault(Harm.FILL, "disk"));
      }
      Collections.shuffle(all, random);
      deck.addAll(all);
    }
    return deck.remove();
  }

  private void inflict(Cluster cluster, Fault fault) throws Exception {
    Duration length = Duration.ofMillis(random.nextInt(LONGEST_PAUSE_MILLIS));
    String part = fault.part();
    switch (fault.harm()) {
      case KILL -> {
        cluster.end(part, "KILL");
        cluster.start(part, CALL_MILLIS);
        cluster.awaitReady(part);
      }
      case PAUSE -> {
        cluster.signalAll(part, "STOP");
        Thread.sleep(length);
        cluster.signalAll(part, "CONT");
      }
      case FILL -> {
        Path filler = fill(Path.of(DISK));
        Thread.sleep(length.plusSeconds(10));
        Files.delete(filler);
        // Either server may have stopped, as a supervisor would find.
        cluster.home().services().stack().up();
      }
    }
  }

  private static Path fill(Path disk) throws IOException {
    assertThat(Files.getFileStore(disk).getTotalSpace())
        .as("the size of the file system of faults.disk, which must be a small one of its own")
        .isLessThanOrEqualTo(LARGEST_DISK);
    Path filler = disk.resolve("filler");
    byte[] block = new byte[4096];
    try (OutputStream out = Files.newOutputStream(filler)) {
      while (true) {
        out.write(block);
      }
    } catch (IOException full) {
      assertThat(full).hasMessageContaining("No space left");
    }
    return filler;
  }
}

package dev.winnow.store.training;

import dev.winnow.core.Json;
import dev.winnow.core.training.Material;
import dev.winnow.core.training.TrainingRun;
import dev.winnow.store.Database;
import dev.winnow.store.adapter.Adapters;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.Events;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The events, documents and checkpoints of training runs. Thread-safe. */
public final class TrainingRuns {
  public static final String KIND = "training";
  public static final EventType<TrainingRun.Started> STARTED =
      EventType.of(
          "training-started", TrainingRun.Started.class, "dataHash", "documents", "heldBack");
  public static final EventType<TrainingRun.Prepared> PREPARED =
      EventType.of("training-prepared", TrainingRun.Prepared.class, "documents");
  public static final EventType<TrainingRun.Stepped> STEPPED =
      EventType.of(
          "training-stepped",
          TrainingRun.Stepped.class,
          "step",
          "samples",
          "loss",
          "validationLoss");
  public static final EventType<TrainingRun.Finished> FINISHED =
      EventType.of("training-finished", TrainingRun.Finished.class, "adapter", "scores");

  private static final String FINISHED_KEY = "finished";
  private static final String WORKER = "trainer";

  /** A text to train on. Erasing its source takes it out of the run. */
  public record Given(UUID source, Material material) {}

  /** A document of a run, at its place in the file. */
  public record Numbered(int position, Material material) {}

  /** The optimizer's state after a step. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Checkpoint(int step, byte[] state) {}

  private final Jdbi jdbi;
  private final Events events;

  public TrainingRuns(Database database) {
    jdbi = database.jdbi();
    events = new Events(database);
  }

  /** Fills a new stream. */
  public static void start(
      Appender stream, String actor, TrainingRun.Started started, List<Given> documents) {
    stream.append(STARTED.by(actor, started));
    PreparedBatch batch =
        stream.handle().prepareBatch("INSERT INTO training_document VALUES (?, ?, ?, false, ?)");
    for (int position = 0; position < documents.size(); position++) {
      Given given = documents.get(position);
      batch.add(stream.stream().id(), position, given.source(), Json.write(given.material()));
    }
    batch.execute();
  }

  public TrainingRun.Started started(UUID run) {
    return events.at(run, 1).orElseThrow().body(STARTED);
  }

  public Optional<TrainingRun.Finished> finished(UUID run) {
    return events.find(run, FINISHED_KEY).map(event -> event.body(FINISHED));
  }

  /** The owner's other runs on the same texts. */
  public List<UUID> withSameData(UUID run) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT other.id FROM stream own
                    JOIN stream other ON (other.owner, other.kind) = (own.owner, own.kind)
                    JOIN event ON event.stream_id = other.id AND event.sequence = 1
                    WHERE own.id = ? AND other.id <> own.id
                      AND NOT other.erased AND event.facts ->> 'dataHash' = ?
                    ORDER BY other.created_at
                    """,
                    run,
                    started(run).dataHash())
                .mapTo(UUID.class)
                .list());
  }

  /** The documents that have their labeled items, or those that lack them, in order. */
  public List<Numbered> documents(UUID run, boolean prepared) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT position, material FROM training_document
                    WHERE run_id = ? AND prepared = ? ORDER BY position
                    """,
                    run,
                    prepared)
                .map(
                    (row, _) ->
                        new Numbered(row.getInt(1), Json.read(row.getString(2), Material.class)))
                .list());
  }

  public void prepared(UUID run, List<Numbered> documents) {
    events.locked(
        run,
        stream -> {
          PreparedBatch batch =
              stream
                  .handle()
                  .prepareBatch(
                      """
                      UPDATE training_document SET prepared = true, material = ?
                      WHERE run_id = ? AND position = ? AND NOT prepared
                      """);
          documents.forEach(d -> batch.add(Json.write(d.material()), run, d.position()));
          batch.execute();
          int count = documents.getLast().position() + 1;
          return stream.append(
              PREPARED.by(WORKER, new TrainingRun.Prepared(count)).withKey("prepared-" + count));
        });
  }

  public void stepped(UUID run, TrainingRun.Stepped step) {
    events.append(run, STEPPED.by(WORKER, step));
  }

  public Optional<Checkpoint> checkpoint(UUID run) {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT step, state FROM training_checkpoint WHERE run_id = ?", run)
                .map((row, _) -> new Checkpoint(row.getInt(1), row.getBytes(2)))
                .findOne());
  }

  public void save(UUID run, Checkpoint checkpoint) {
    jdbi.useHandle(
        handle ->
            handle.execute(
                """
                INSERT INTO training_checkpoint VALUES (?, ?, ?) ON CONFLICT (run_id)
                DO UPDATE SET step = excluded.step, state = excluded.state
                WHERE training_checkpoint.step < excluded.step
                """,
                run,
                checkpoint.step(),
                checkpoint.state()));
  }

  /** Ends the run, names its adapter and frees its checkpoint, all or none. */
  public void finish(UUID run, String name, TrainingRun.Finished finished) {
    events.locked(
        run,
        stream -> {
          String adapter =
              stream
                  .append(FINISHED.by(WORKER, finished).withKey(FINISHED_KEY))
                  .body(FINISHED)
                  .adapter();
          Adapters.name(stream.handle(), name, adapter);
          return stream.handle().execute("DELETE FROM training_checkpoint WHERE run_id = ?", run);
        });
  }
}

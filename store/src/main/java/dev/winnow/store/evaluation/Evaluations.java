package dev.winnow.store.evaluation;

import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import dev.winnow.core.Json;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Job;
import dev.winnow.core.evaluation.Outcome;
import dev.winnow.core.evaluation.Report;
import dev.winnow.core.evaluation.Trial;
import dev.winnow.store.Database;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.RunKey;
import dev.winnow.store.record.Streams;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The designs, trials and reports of evaluations. Thread-safe. */
public final class Evaluations {
  public static final String KIND = "evaluation";

  private static final EventType<Started> STARTED =
      EventType.of("evaluation-started", Started.class, "inputs");
  private static final EventType<Finished> FINISHED =
      EventType.of("evaluation-finished", Finished.class);
  private static final String FINISHED_KEY = "finished";

  record Started(int inputs, Design design) {}

  record Finished(Report report) {}

  /** A document or transcript, with a job for each arm, in the design's order. */
  public record Input(UUID source, List<Job> jobs) {}

  /** A trial with its job. */
  public record Planned(Trial trial, UUID source, Job job) {}

  /** How many of the trials have their outcome. */
  public record Count(int done, int total) {}

  private final Jdbi jdbi;
  private final Events events;
  private final Streams streams;

  public Evaluations(Database database) {
    jdbi = database.jdbi();
    events = new Events(database);
    streams = new Streams(database);
  }

  /** Finds the owner's evaluation of the same jobs, or records one. */
  public Streams.Opened open(String owner, Design design, List<Input> inputs, boolean fresh) {
    var stream = new NewStream(KIND, owner, null, RunKey.of(KIND, owner, design, inputs));
    Consumer<Appender> fill =
        appender -> {
          appender.append(STARTED.by(owner, new Started(inputs.size(), design)));
          insert(appender, inputs);
        };
    return fresh
        ? new Streams.Opened(streams.create(stream, fill), true)
        : streams.open(stream, fill);
  }

  public Design design(UUID evaluation) {
    return events.at(evaluation, 1).orElseThrow().body(STARTED).design();
  }

  public Optional<Report> report(UUID evaluation) {
    return events.find(evaluation, FINISHED_KEY).map(event -> event.body(FINISHED).report());
  }

  public Count count(UUID evaluation) {
    String query = "SELECT count(outcome), count(*) FROM evaluation_trial WHERE evaluation_id = ?";
    return jdbi.withHandle(
        handle ->
            handle
                .select(query, evaluation)
                .map((row, _) -> new Count(row.getInt(1), row.getInt(2)))
                .one());
  }

  /** The first trials that lack their outcome. */
  public List<Planned> due(UUID evaluation, int limit) {
    return planned(
        "evaluation_id = ? AND outcome IS NULL ORDER BY input, arm LIMIT ?", evaluation, limit);
  }

  /** Empty if the trial has its outcome, or its input was erased. */
  public Optional<Planned> due(Trial trial) {
    String condition = "evaluation_id = ? AND input = ? AND arm = ? AND outcome IS NULL";
    return planned(condition, trial.evaluation(), trial.input(), trial.arm()).stream().findFirst();
  }

  /** A trial keeps its first outcome. */
  public void put(Trial trial, Outcome outcome) {
    jdbi.useHandle(
        handle ->
            handle.execute(
                """
                UPDATE evaluation_trial SET outcome = ?
                WHERE evaluation_id = ? AND input = ? AND arm = ? AND outcome IS NULL
                """,
                Json.write(outcome),
                trial.evaluation(),
                trial.input(),
                trial.arm()));
  }

  /** The outcomes of a finished evaluation, by input and arm, in order. */
  public Table<Integer, Integer, Outcome> outcomes(UUID evaluation) {
    String query = "SELECT input, arm, outcome FROM evaluation_trial WHERE evaluation_id = ?";
    Table<Integer, Integer, Outcome> outcomes = TreeBasedTable.create();
    return jdbi.withHandle(
        handle ->
            handle
                .select(query, evaluation)
                .reduceResultSet(
                    outcomes,
                    (table, row, _) -> {
                      table.put(
                          row.getInt(1), row.getInt(2), Json.read(row.getString(3), Outcome.class));
                      return table;
                    }));
  }

  /** An evaluation keeps its first report. */
  public void finish(UUID evaluation, Report report) {
    events.append(evaluation, FINISHED.by("evaluator", new Finished(report)).withKey(FINISHED_KEY));
  }

  private List<Planned> planned(String condition, Object... values) {
    String query =
        "SELECT evaluation_id, input, arm, source_id, job FROM evaluation_trial WHERE " + condition;
    return jdbi.withHandle(
        handle ->
            handle
                .select(query, values)
                .map(
                    (row, _) ->
                        new Planned(
                            new Trial(row.getObject(1, UUID.class), row.getInt(2), row.getInt(3)),
                            row.getObject(4, UUID.class),
                            Json.read(row.getString(5), Job.class)))
                .list());
  }

  private static void insert(Appender appender, List<Input> inputs) {
    PreparedBatch batch =
        appender.handle().prepareBatch("INSERT INTO evaluation_trial VALUES (?, ?, ?, ?, ?)");
    for (int place = 0; place < inputs.size(); place++) {
      Input input = inputs.get(place);
      for (int arm = 0; arm < input.jobs().size(); arm++) {
        batch.add(
            appender.stream().id(), place, arm, input.source(), Json.write(input.jobs().get(arm)));
      }
    }
    batch.execute();
  }
}

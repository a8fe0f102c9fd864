package dev.winnow.store.run;

import dev.winnow.core.Json;
import dev.winnow.core.model.Call;
import dev.winnow.store.Database;
import java.util.List;

/** The workflows that were started and not paused. Some have ended since. */
public final class StartedRuns {
  /** All that it takes to start a workflow. */
  public record Start(String id, String type, Call.Priority priority, List<Object> arguments) {}

  private final Database database;

  public StartedRuns(Database database) {
    this.database = database;
  }

  public void add(Start start) {
    execute(
        """
        INSERT INTO started_run (id, type, priority, arguments) VALUES (?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET started_at = now()
        """,
        start.id(),
        start.type(),
        start.priority().name(),
        Json.write(start.arguments()));
  }

  public void removePaused(String id) {
    execute("DELETE FROM started_run WHERE id = ?", id);
  }

  /** Keeps a fresh row, as the execution that was seen to end may be the one before it. */
  public void removeEnded(String id) {
    execute("DELETE FROM started_run WHERE id = ? AND started_at < now() - interval '5 min'", id);
  }

  /** The oldest first. */
  public List<Start> all() {
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .select("SELECT * FROM started_run ORDER BY started_at")
                    .map(
                        (row, _) ->
                            new Start(
                                row.getString("id"),
                                row.getString("type"),
                                Call.Priority.valueOf(row.getString("priority")),
                                List.of(Json.read(row.getString("arguments"), Object[].class))))
                    .list());
  }

  private void execute(String statement, Object... values) {
    database.jdbi().useHandle(handle -> handle.execute(statement, values));
  }
}

package dev.winnow.store.session;

import static dev.winnow.store.session.SessionEvents.LABELED;
import static dev.winnow.store.session.SessionEvents.LEASED;
import static dev.winnow.store.session.SessionEvents.UNDONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.core.Json;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Submission;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.People;
import dev.winnow.store.session.SessionEvents.Labeled;
import dev.winnow.store.session.SessionEvents.Leased;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Leases, and the labels and undos that people give under them. Thread-safe. */
public final class Submissions {
  private final Database database;
  private final SessionStore sessions;

  public Submissions(Database database, SessionStore sessions) {
    this.database = database;
    this.sessions = sessions;
  }

  /** Gives the session to a person. Any earlier lease is stale from now on. */
  public UUID lease(UUID session, String person) {
    UUID lease = UUID.randomUUID();
    new Events(database)
        .locked(
            session,
            appender -> {
              appender.append(LEASED.by(person, new Leased(lease)).asideOf(0));
              Handle handle = appender.handle();
              return handle.execute(
                  """
                  INSERT INTO session_lease VALUES (?, ?, decode(?, 'hex'))
                  ON CONFLICT (session_id)
                  DO UPDATE SET lease = excluded.lease, holder = excluded.holder
                  """,
                  session,
                  lease,
                  People.find(handle, person).orElseThrow());
            });
    return lease;
  }

  /** The hash that stands for a person in a submission. Empty if they never held a lease. */
  public Optional<String> person(String name) {
    return database.jdbi().withHandle(handle -> People.find(handle, name));
  }

  /** Keeps an edit until the submission with this key commits. */
  public void stage(UUID session, UUID key, Decision.Edit edit) {
    String insert = "INSERT INTO session_edit VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
    byte[] text = Json.write(edit).getBytes(UTF_8);
    database.jdbi().useHandle(handle -> handle.execute(insert, session, key, text));
  }

  /** Checks the key, the lease and the step, and commits, all under the session's lock. */
  public Receipt commit(UUID session, Submission submission) {
    return sessions.locked(
        sessions.load(session),
        writer -> {
          Handle handle = writer.appender().handle();
          Decision.Edit edit = submission.edited() ? takeEdit(handle, session, submission) : null;
          Optional<Event> earlier = writer.appender().find(submission.key().toString());
          if (earlier.isPresent()) {
            return isSame(earlier.get(), submission, edit) ? Receipt.DUPLICATE : Receipt.KEY_REUSED;
          }
          return holder(handle, session, submission)
              .map(person -> apply(writer, submission, edit, person))
              .orElse(Receipt.STALE_LEASE);
        });
  }

  private static Receipt apply(
      SessionWriter writer, Submission submission, Decision.@Nullable Edit edit, String person) {
    Session session = writer.session();
    Label label = submission.label();
    Stream<Step> open = label == null ? session.undoable().stream() : session.pending().stream();
    // Only a refusal of this submission can have taken its edit, so it is refused again.
    if (open.noneMatch(step -> step.id() == submission.step())
        || (submission.edited() && edit == null)) {
      return Receipt.STALE_STEP;
    }
    if (label == null) {
      writer.undone(submission, person);
    } else {
      var decision = new Decision(label, new Labeling.Human().name(), edit, Map.of());
      writer.decided(decision, submission, person);
    }
    return Receipt.COMMITTED;
  }

  private static boolean isSame(Event event, Submission submission, Decision.@Nullable Edit edit) {
    if (submission.label() == null) {
      return event.is(UNDONE) && event.body(UNDONE).step() == submission.step();
    } else if (!event.is(LABELED)) {
      return false;
    }
    Labeled labeled = event.body(LABELED);
    return labeled.step() == submission.step()
        && labeled.label() == submission.label()
        && submission.edited() == (labeled.edit() != null)
        && (edit == null || edit.equals(labeled.edit()));
  }

  private static Optional<String> holder(Handle handle, UUID session, Submission submission) {
    return handle
        .select(
            """
            SELECT name FROM session_lease JOIN person ON hash = holder
            WHERE session_id = ? AND lease = ? AND encode(holder, 'hex') = ?
            """,
            session,
            submission.lease(),
            submission.person())
        .mapTo(String.class)
        .findOne();
  }

  private static Decision.@Nullable Edit takeEdit(
      Handle handle, UUID session, Submission submission) {
    String delete = "DELETE FROM session_edit WHERE session_id = ? AND key = ? RETURNING text";
    return handle
        .select(delete, session, submission.key())
        .mapTo(byte[].class)
        .findOne()
        .map(text -> Json.read(new String(text, UTF_8), Decision.Edit.class))
        .orElse(null);
  }
}

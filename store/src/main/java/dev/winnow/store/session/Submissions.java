package dev.winnow.store.session;

import static dev.winnow.store.session.SessionEvents.ADDED;
import static dev.winnow.store.session.SessionEvents.LABELED;
import static dev.winnow.store.session.SessionEvents.UNDONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.winnow.core.Json;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Submission;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.People;
import dev.winnow.store.session.SessionEvents.Labeled;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The labels, added items and undos that people give under their leases. Thread-safe. */
public final class Submissions {
  private final Database database;
  private final SessionStore sessions;

  public Submissions(Database database, SessionStore sessions) {
    this.database = database;
    this.sessions = sessions;
  }

  /** Gives the session to a person. Any earlier lease is stale from now on. */
  public UUID lease(UUID session, String person) {
    return new Events(database).locked(session, appender -> Leases.grant(appender, person));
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
            boolean same = isSame(earlier.get(), writer.session(), submission, edit);
            return same ? Receipt.DUPLICATE : Receipt.KEY_REUSED;
          }
          return new Leases(handle)
              .renew(session, submission.lease(), submission.person())
              .map(person -> apply(writer, submission, edit, person))
              .orElse(Receipt.STALE_LEASE);
        });
  }

  private static Receipt apply(
      SessionWriter writer, Submission submission, Decision.@Nullable Edit edit, String person) {
    Session session = writer.session();
    // Only a refusal of this submission can have taken its edit, so it is refused again.
    if (!isOpen(session, submission) || (submission.edited() && edit == null)) {
      return Receipt.STALE_STEP;
    }
    switch (submission.action()) {
      case UNDO -> writer.undone(submission, person);
      case ADD -> {
        if (session.lists(requireNonNull(edit).item())) {
          return Receipt.ALREADY_LISTED;
        }
        writer.added(edit, submission, person);
      }
      case GOOD, BAD, SKIP -> {
        Label label = submission.action().label();
        writer.decided(
            Decision.byHand(label, edit, reason(session, submission)), submission, person);
      }
    }
    return Receipt.COMMITTED;
  }

  private static boolean isOpen(Session session, Submission submission) {
    Predicate<Step> named = step -> step.id() == submission.step();
    return switch (submission.action()) {
      case ADD -> true;
      case UNDO -> session.undoable().stream().anyMatch(named);
      case GOOD, BAD, SKIP -> session.pending().filter(named).isPresent();
    };
  }

  private static boolean isSame(
      Event event, Session session, Submission submission, Decision.@Nullable Edit edit) {
    if (submission.action() == Submission.Action.UNDO) {
      return event.is(UNDONE) && event.body(UNDONE).step() == submission.step();
    } else if (submission.action() == Submission.Action.ADD) {
      return event.is(ADDED) && (edit == null || edit.equals(event.body(ADDED).item()));
    } else if (!event.is(LABELED)) {
      return false;
    }
    Labeled labeled = event.body(LABELED);
    return labeled.step() == submission.step()
        && labeled.label() == submission.action().label()
        && Objects.equals(labeled.reason(), reason(session, submission))
        && submission.edited() == (labeled.edit() != null)
        && (edit == null || edit.equals(labeled.edit()));
  }

  private static @Nullable String reason(Session session, Submission submission) {
    Integer index = submission.reason();
    return index == null ? null : session.settings().task().reasons().get(index).text();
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

package dev.winnow.store.session;

import static dev.winnow.store.session.SessionEvents.COMMENTED;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewEvent;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** What people remark on a session or one of its items. No prompt holds it. Thread-safe. */
public record Comments(Database database) {
  private static final int LONGEST = 4000;

  /**
   * A remark.
   *
   * @param step 0 for the whole document
   */
  public record Comment(UUID session, int step, String by, Instant at, String text) {
    public static Comment of(Event event) {
      return new Comment(
          event.stream(), event.parent(), event.actor(), event.at(), event.body(COMMENTED).text());
    }
  }

  /** Records it once for each key. */
  public Comment add(String user, RecordedSession session, UUID key, int step, String text) {
    if (text.isBlank() || text.length() > LONGEST) {
      throw new BadInputException("A comment must have 1 to %d characters.".formatted(LONGEST));
    } else if (step != 0 && session.session().step(step).isEmpty()) {
      throw new BadInputException("The session has no step %d. Read it again.".formatted(step));
    }
    NewEvent comment =
        COMMENTED
            .by(user, new SessionEvents.Commented(text.strip()))
            .asideOf(step)
            .withKey("comment-" + key);
    return new Events(database)
        .locked(
            session.id(),
            appender -> {
              Event event = appender.append(comment);
              if (session.campaign() != null) {
                appender
                    .handle()
                    .execute(
                        "INSERT INTO campaign_comment VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                        session.id(),
                        event.sequence(),
                        session.campaign());
              }
              return Comment.of(event);
            });
  }

  public List<Comment> of(UUID session) {
    return new Events(database)
        .after(session, 0).stream().filter(event -> event.is(COMMENTED)).map(Comment::of).toList();
  }
}

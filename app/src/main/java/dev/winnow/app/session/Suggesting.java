package dev.winnow.app.session;

import com.google.common.collect.Lists;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.session.SessionPlanner.Planned;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Labeling;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.Feed;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionStore;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code suggest} command at work, once its input has been checked. */
final class Suggesting implements AutoCloseable {
  private final Cli cli;
  private final String user;
  private final int sessions;
  private final SessionService service;
  private final SessionPrinter printer;
  private final Feed feed;
  private @Nullable Keyboard keyboard;
  private boolean foundEarlier;

  Suggesting(Cli cli, boolean json, int sessions) {
    this.cli = cli;
    this.sessions = sessions;
    cli.services().connectAhead();
    user = cli.services().user();
    service = new SessionService(cli.services());
    cli.services().runs().pausingOnExit();
    printer = new SessionPrinter(cli, json, sessions);
    feed = new Events(cli.services().database()).feed();
  }

  /** A person takes their sessions one by one. Those between them run together. */
  int run(List<Planned> planned, boolean fresh) throws IOException {
    List<Planned> left = planned;
    while (!left.isEmpty()) {
      int batch = (int) left.stream().takeWhile(plan -> !isByHand(plan)).count();
      if (batch > 0) {
        byPrograms(Lists.transform(left.subList(0, batch), plan -> open(plan, fresh)).iterator());
      } else if (!byHand(open(left.getFirst(), fresh))) {
        break;
      }
      left = left.subList(Math.max(1, batch), left.size());
    }
    return printer.exitCode();
  }

  int resume(String id, boolean undo) throws IOException {
    RecordedSession found = service.resolve(id);
    RecordedSession recorded = undo ? undone(found) : found;
    noteEarlier(recorded);
    if (SessionService.isByHand(recorded)) {
      byHand(recorded);
    } else {
      byPrograms(List.of(recorded).iterator());
    }
    return printer.exitCode();
  }

  @Override
  public void close() throws IOException {
    printer.close();
    feed.close();
    if (keyboard != null) {
      keyboard.close();
    }
  }

  private RecordedSession open(Planned plan, boolean fresh) {
    SessionStore.Opened opened = service.open(user, plan.document(), plan.settings(), fresh);
    if (!opened.created()) {
      noteEarlier(opened.recorded());
    }
    return opened.recorded();
  }

  private void noteEarlier(RecordedSession recorded) {
    if (sessions == 1 && recorded.session().stop() == null) {
      printer.notice(
          "Resuming session %s after %d steps."
              .formatted(recorded.id(), recorded.session().labeled().size()));
    } else if (sessions == 1) {
      printer.notice("This session is already finished. --fresh starts anew.");
    } else if (!foundEarlier) {
      printer.notice("Resuming: finished sessions are printed as they are. --fresh starts anew.");
    }
    foundEarlier = true;
  }

  private RecordedSession undone(RecordedSession recorded) {
    if (!service.undoLast(service.lease(user, recorded.id()))) {
      throw new BadInputException(
          "Session %s has no label to take back. Leave out --undo.".formatted(recorded.id()));
    }
    return service.get(recorded.id());
  }

  private void byPrograms(Iterator<RecordedSession> recorded) {
    new SessionBatch(service, feed, printer).run(recorded);
  }

  /** False when the person quits. */
  private boolean byHand(RecordedSession recorded) throws IOException {
    RecordedSession state = recorded;
    if (state.session().stop() == null) {
      SessionService.Lease lease = service.lease(user, state.id());
      var run = service.start(state);
      if (keyboard == null) {
        keyboard = Keyboard.of(cli);
      }
      printer.close();
      state = new HandLabeling(service, lease, run, keyboard, cli.err()).label(feed);
      cli.err().println();
    }
    printer.ended(state, null);
    return state.session().stop() != null;
  }

  private static boolean isByHand(Planned plan) {
    return plan.settings().labeling() instanceof Labeling.Human;
  }
}

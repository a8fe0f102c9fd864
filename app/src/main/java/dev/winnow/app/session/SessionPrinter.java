package dev.winnow.app.session;

import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Errors;
import dev.winnow.app.cli.Progress;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Step;
import dev.winnow.store.session.RecordedSession;
import io.temporal.failure.ApplicationFailure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The output of {@code suggest}. A lone session's items appear as they come. */
public final class SessionPrinter implements SessionBatch.Listener, AutoCloseable {
  private final Cli cli;
  private final boolean json;
  private final int sessions;
  private final Progress progress;
  private final Map<UUID, Integer> stepsOfOpen = new HashMap<>();
  private long steps;
  private int ended;
  private int printed;
  private int exitCode;

  SessionPrinter(Cli cli, boolean json, int sessions) {
    this.cli = cli;
    this.json = json;
    this.sessions = sessions;
    this.progress = cli.progress("Suggesting", sessions);
  }

  /** Users' text, without the characters that would break a line or steer a terminal. */
  public static String oneLine(String text) {
    return CharMatcher.javaIsoControl().collapseFrom(text, ' ');
  }

  public static String item(String item, @Nullable String content) {
    return oneLine(content == null ? item : item + "  →  " + content);
  }

  int exitCode() {
    return exitCode;
  }

  void notice(String message) {
    progress.clear();
    cli.err().println(message);
  }

  @Override
  public void changed(RecordedSession recorded) {
    int labeled = recorded.session().labeled().size();
    steps += labeled - Objects.requireNonNullElse(stepsOfOpen.put(recorded.id(), labeled), 0);
    if (sessions == 1 && !json) {
      printNewItems(recorded.session());
    } else {
      progress.update(ended, sessions, "documents, " + steps + " steps");
    }
  }

  @Override
  public void ended(RecordedSession recorded, @Nullable RuntimeException failure) {
    Session session = recorded.session();
    stepsOfOpen.remove(recorded.id());
    ended++;
    progress.clear();
    if (json) {
      cli.printJson(SessionResult.of(recorded, failure == null ? null : message(failure)));
    } else {
      if (sessions > 1) {
        cli.out().println((ended > 1 ? "\n# " : "# ") + oneLine(session.document().id()));
        printed = 0;
      }
      printNewItems(session);
    }
    noteOmissions(session);
    if (failure != null) {
      notice(oneLine(session.document().id()) + " failed; its steps so far are kept.");
      exitCode = Math.max(exitCode, new Errors(cli).report(failure));
    } else if (session.stop() == null) {
      notice("Paused. The same command goes on from here, as does --resume " + recorded.id() + ".");
    } else if (sessions == 1) {
      notice(outcome(recorded));
    }
  }

  @Override
  public void close() {
    progress.clear();
  }

  private void printNewItems(Session session) {
    List<Step> labeled = session.labeled();
    for (; printed < labeled.size(); printed++) {
      Line line = labeled.get(printed).line();
      cli.out().printf("%-8s %s%n", line.label(), item(line.item(), line.content()));
    }
  }

  /** Says what no prompt held, so that nothing is cut silently. */
  private void noteOmissions(Session session) {
    String id = oneLine(session.document().id());
    int windows = session.windows().size();
    long read = session.steps().stream().map(step -> step.generated().window()).distinct().count();
    if (windows > 1 && session.stop() != null) {
      notice(
          "%s: the text was split into %d windows. Items came from %s."
              .formatted(
                  id, windows, read == windows ? "each" : read + "; more --steps reach more"));
    }
    if (session.steps().stream()
        .map(step -> step.generated().dropped())
        .anyMatch(dropped -> dropped.bad() + dropped.good() > 0)) {
      notice(id + ": the history outgrew the context. `winnow audit show` has what was left out.");
    }
  }

  private static String outcome(RecordedSession recorded) {
    List<Line> history = recorded.session().history();
    long good = history.stream().filter(line -> line.label() == Label.GOOD).count();
    return "%d of %d GOOD (labeler: %s, stop: %s). Session %s."
        .formatted(
            good,
            history.size(),
            recorded.session().settings().labeling().name(),
            recorded.session().stop(),
            recorded.id());
  }

  private static String message(RuntimeException failure) {
    Throwable cause = Throwables.getRootCause(failure);
    return cause instanceof ApplicationFailure own ? own.getOriginalMessage() : cause.toString();
  }
}

package dev.winnow.app.session;

import static dev.winnow.app.session.SessionPrinter.oneLine;

import dev.winnow.app.run.Run;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generated;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Submission.Action;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.core.session.Window;
import dev.winnow.core.task.Task;
import dev.winnow.store.record.Feed;
import dev.winnow.store.session.RecordedSession;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One person labeling one session, a key for each item. */
public final class HandLabeling {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final String KEYS =
      "Keys: g good, b bad, e edit, a add, s skip, c comment, u undo, %sq quit";
  private static final int REASON_KEYS = 9;

  /** Why a person left an unfinished session. The last two are for a campaign's. */
  public enum Leaving {
    QUIT,
    PASS,
    /** An undo at the first item, which is meant for the document before. */
    BACK
  }

  private final SessionService service;
  private final SessionService.Lease lease;
  private final Run<?> run;
  private final Keyboard keyboard;
  private final PrintWriter screen;
  private @Nullable Window shown;
  private Leaving leaving = Leaving.QUIT;

  public HandLabeling(
      SessionService service,
      SessionService.Lease lease,
      Run<?> run,
      Keyboard keyboard,
      PrintWriter screen) {
    this.service = service;
    this.lease = lease;
    this.run = run;
    this.keyboard = keyboard;
    this.screen = screen;
  }

  /** Goes on until the session ends or the person leaves it, and returns it as it then stands. */
  public RecordedSession label(Feed feed) throws IOException {
    try (run) {
      RecordedSession state = awaitItem(feed);
      while (state.session().stop() == null && ask(state)) {
        state = awaitItem(feed);
      }
      return state;
    }
  }

  public Leaving leaving() {
    return leaving;
  }

  private RecordedSession awaitItem(Feed feed) {
    RecordedSession state = run.retrying(() -> service.get(lease.session()));
    feed.follow(state.id(), state.length());
    while (state.session().stop() == null && state.session().pending().isEmpty()) {
      run.awaitFor(Duration.ZERO);
      state = state.after(feed.next(TICK));
    }
    feed.unfollow(state.id());
    return state;
  }

  /** False when the person leaves. */
  private boolean ask(RecordedSession state) throws IOException {
    show(state);
    while (true) {
      int key = Character.toLowerCase(keyboard.key());
      Optional<Leaving> reason = leavingBy(key, state);
      if (reason.isPresent()) {
        leaving = reason.get();
        screen.println();
        return false;
      }
      try {
        if (act(key, state.session())) {
          return true;
        }
      } catch (BadInputException e) {
        screen.println(e.getMessage());
        return true;
      }
    }
  }

  private static Optional<Leaving> leavingBy(int key, RecordedSession state) {
    boolean inCampaign = state.campaign() != null;
    return switch (key) {
      case 'q', Keyboard.END -> Optional.of(Leaving.QUIT);
      case 'p' -> Optional.of(Leaving.PASS).filter(_ -> inCampaign);
      case 'u' ->
          Optional.of(Leaving.BACK).filter(_ -> inCampaign && state.session().undoable().isEmpty());
      default -> Optional.empty();
    };
  }

  /** False for a key that means nothing. */
  private boolean act(int key, Session session) throws IOException {
    Step step = session.pending().orElseThrow();
    List<Task.Reason> reasons = reasons(session);
    switch (key) {
      case 'g' -> send(Action.GOOD, step.id(), null, null);
      case 'b' -> send(Action.BAD, step.id(), null, null);
      case 's' -> send(Action.SKIP, step.id(), null, null);
      case 'e' ->
          type(step.generated().item(), step.generated().content())
              .ifPresent(edit -> send(Action.GOOD, step.id(), edit, null));
      case 'a' ->
          type("", step.generated().content() == null ? null : "")
              .ifPresent(edit -> send(Action.ADD, null, edit, null));
      case 'c' -> comment(step);
      case 'u' -> undo(session.undoable());
      default -> {
        if (key < '1' || key - '1' >= reasons.size()) {
          return false;
        }
        Task.Reason reason = reasons.get(key - '1');
        send(Action.giving(reason.label()), step.id(), null, reason.text());
      }
    }
    return true;
  }

  private void show(RecordedSession state) {
    Session session = state.session();
    Generated generated = session.pending().orElseThrow().generated();
    if (!generated.window().equals(shown)) {
      shown = generated.window();
      int windows = session.windows().size();
      String part = ", part %d of %d".formatted(session.windows().indexOf(shown) + 1, windows);
      screen.printf("%n%s%s%n%n", oneLine(session.document().id()), windows > 1 ? part : "");
      shown.of(session.document().text()).strip().lines().forEach(l -> screen.println(oneLine(l)));
      screen.printf("%n" + KEYS + "%n", state.campaign() == null ? "" : "p pass the document on, ");
      List<Task.Reason> reasons = reasons(session);
      for (int i = 0; i < reasons.size(); i++) {
        screen.printf(
            "      %d %s: %s%n", i + 1, reasons.get(i).label(), oneLine(reasons.get(i).text()));
      }
    }
    Integer steps = session.stopRules().steps();
    screen.printf(
        "%d%s  %s  ",
        session.suggested().size(),
        steps == null ? "" : "/" + steps,
        SessionPrinter.item(generated.item(), generated.content()));
  }

  private static List<Task.Reason> reasons(Session session) {
    return session.settings().task().reasons().stream().limit(REASON_KEYS).toList();
  }

  /** Empty if the person gave up. */
  private Optional<Decision.Edit> type(String item, @Nullable String content) throws IOException {
    screen.println();
    Optional<String> typed = keyboard.edit("item", oneLine(item));
    if (typed.isEmpty() || content == null) {
      return typed.map(words -> new Decision.Edit(words, null));
    }
    return keyboard
        .edit("content", oneLine(content))
        .map(words -> new Decision.Edit(typed.get(), words));
  }

  private void comment(Step step) throws IOException {
    screen.println();
    keyboard
        .edit("comment", "")
        .ifPresent(
            text ->
                service.comment(lease.user(), lease.session(), UUID.randomUUID(), step.id(), text));
  }

  private void undo(List<Step> undoable) {
    if (undoable.isEmpty()) {
      screen.println("(nothing to undo)");
    } else {
      send(Action.UNDO, undoable.getLast().id(), null, null);
    }
  }

  /** The word appears only once the record has it. */
  private void send(
      Action action,
      @Nullable Integer step,
      Decision.@Nullable Edit edit,
      @Nullable String reason) {
    var answer = new Answer(UUID.randomUUID(), action, step, edit, reason);
    Receipt receipt = run.retrying(() -> service.submit(lease, answer));
    if (receipt == Receipt.ALREADY_LISTED) {
      screen.println("(it is there already)");
    } else if (receipt.accepted()) {
      screen.println(action == Action.UNDO ? "(back one item)" : action.label());
    } else {
      screen.println();
      throw new IllegalStateException(
          "Session %s was taken over elsewhere, so this key was not recorded. Run the command again"
                  .formatted(lease.session())
              + " to take it back.");
    }
  }
}

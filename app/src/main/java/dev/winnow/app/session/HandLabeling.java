package dev.winnow.app.session;

import static dev.winnow.app.session.SessionPrinter.oneLine;

import dev.winnow.app.run.Run;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generated;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.core.session.Window;
import dev.winnow.store.record.Feed;
import dev.winnow.store.session.RecordedSession;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One person labeling one session, a key for each item. */
final class HandLabeling {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final String KEYS = "Keys: g good, b bad, e edit, u undo, q quit";

  private final SessionService service;
  private final SessionService.Lease lease;
  private final Run<?> run;
  private final Keyboard keyboard;
  private final PrintWriter screen;
  private @Nullable Window shown;

  HandLabeling(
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

  /** Goes on until the session ends or the person quits, and returns it as it then stands. */
  RecordedSession label(Feed feed) throws IOException {
    try (run) {
      RecordedSession state = awaitItem(feed);
      while (state.session().stop() == null && ask(state.session())) {
        state = awaitItem(feed);
      }
      return state;
    }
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

  /** False when the person quits. */
  private boolean ask(Session session) throws IOException {
    Step step = session.pending().orElseThrow();
    show(session, step.generated());
    while (true) {
      switch (Character.toLowerCase(keyboard.key())) {
        case 'g' -> label(step, Label.GOOD, null);
        case 'b' -> label(step, Label.BAD, null);
        case 'e' -> edit(step);
        case 'u' -> undo(session.undoable());
        case 'q', Keyboard.END -> {
          screen.println();
          return false;
        }
        default -> {
          continue;
        }
      }
      return true;
    }
  }

  private void show(Session session, Generated generated) {
    if (!generated.window().equals(shown)) {
      shown = generated.window();
      int windows = session.windows().size();
      String part = ", part %d of %d".formatted(session.windows().indexOf(shown) + 1, windows);
      screen.printf("%n%s%s%n%n", oneLine(session.document().id()), windows > 1 ? part : "");
      shown.of(session.document().text()).strip().lines().forEach(l -> screen.println(oneLine(l)));
      screen.printf("%n%s%n", KEYS);
    }
    Integer steps = session.stopRules().steps();
    screen.printf(
        "%d%s  %s  ",
        session.steps().size(),
        steps == null ? "" : "/" + steps,
        SessionPrinter.item(generated.item(), generated.content()));
  }

  private void label(Step step, Label label, Decision.@Nullable Edit edit) {
    send(key -> service.label(lease, key, step.id(), label, edit), label.name());
  }

  private void edit(Step step) throws IOException {
    screen.println();
    Optional<String> item = keyboard.edit("item", oneLine(step.generated().item()));
    String content = step.generated().content();
    if (item.isPresent() && content != null) {
      content = keyboard.edit("content", oneLine(content)).orElse(null);
      item = content == null ? Optional.empty() : item;
    }
    try {
      if (item.isPresent()) {
        label(step, Label.GOOD, new Decision.Edit(item.get(), content));
      }
    } catch (BadInputException e) {
      screen.println(e.getMessage());
    }
  }

  private void undo(List<Step> undoable) {
    if (undoable.isEmpty()) {
      screen.println("(nothing to undo)");
    } else {
      send(key -> service.undo(lease, key, undoable.getLast().id()), "(back one item)");
    }
  }

  /** The word appears only once the record has it. */
  private void send(Function<UUID, Receipt> submission, String word) {
    UUID key = UUID.randomUUID();
    if (!run.retrying(() -> submission.apply(key)).accepted()) {
      screen.println();
      throw new IllegalStateException(
          "Session %s was taken over elsewhere, so this key was not recorded. Run the command again"
                  .formatted(lease.session())
              + " to take it back.");
    }
    screen.println(word);
  }
}

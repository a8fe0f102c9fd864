package dev.winnow.core.session;

import static com.google.common.base.Preconditions.checkState;

import dev.winnow.core.BadInputException;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import dev.winnow.core.text.Items;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a session stands. Immutable: each change gives another one.
 *
 * @param steps the path to the head, without undone branches. Only the last may lack its label.
 * @param stop null while the session is open
 */
public record Session(
    Document document,
    SessionSettings settings,
    List<Window> windows,
    List<Step> steps,
    @Nullable Stop stop) {
  private static final int LONGEST_EDIT = 2000;

  public static Session start(Document document, SessionSettings settings) {
    List<Window> windows = Window.split(document.text(), settings.windowBytes());
    return new Session(document, settings, windows, List.of(), null);
  }

  public StopRules stopRules() {
    return settings.stopRules(windows.size());
  }

  /** The step that waits for its label. */
  public Optional<Step> pending() {
    return steps.reversed().stream().findFirst().filter(step -> step.decision() == null);
  }

  public List<Step> labeled() {
    return pending().isPresent() ? steps.subList(0, steps.size() - 1) : steps;
  }

  public Optional<Step> step(int id) {
    return steps.stream().filter(step -> step.id() == id).findFirst();
  }

  /** The steps without the items that people added. Only these count for the stop rules. */
  public List<Step> suggested() {
    return steps.stream().filter(step -> step.origin() != Origin.ADDED).toList();
  }

  public List<Line> history() {
    return labeled().stream().map(Step::line).toList();
  }

  /** The steps that an undo can go back to, in order: those that a labeler decided. */
  public List<Step> undoable() {
    return labeled().stream().filter(step -> step.line().label() != Label.REPEATED).toList();
  }

  /** The rule that the labels so far meet. */
  public Optional<Stop> ruleMet() {
    Stream<Decision> decisions = suggested().stream().map(Step::decision).filter(Objects::nonNull);
    return Stop.of(stopRules(), decisions.map(Decision::label).toList());
  }

  /** Whether an item repeats an accepted one, or the one that waits. */
  public boolean lists(String item) {
    Stream<String> accepted =
        history().stream().filter(line -> line.label() == Label.GOOD).map(Line::item);
    return Stream.concat(accepted, pending().stream().map(step -> step.generated().item()))
        .map(Items::key)
        .anyMatch(Items.key(item)::equals);
  }

  /** Where the document has an item: in the window that it came from, or else anywhere. */
  public Optional<Span> span(Window window, String item) {
    boolean wholeWords = settings.task().item() == Task.ItemKind.FREE;
    return Spans.locate(document.text(), window, item, wholeWords)
        .or(
            () ->
                Spans.locate(
                    document.text(), new Window(0, document.text().length()), item, wholeWords));
  }

  /** What a labeler is asked about this item. */
  public Labeler.Suggestion suggestion(Generated generated) {
    return new Labeler.Suggestion(
        generated.window().of(document.text()), history(), generated.item(), generated.content());
  }

  /**
   * A person's edit as it is recorded: trimmed, and a span in the text's own spelling.
   *
   * @throws BadInputException if it cannot be an item of this task
   */
  public Decision.Edit checked(Decision.Edit edit) {
    String item = edit.item().strip();
    String content = edit.content() == null ? "" : edit.content().strip();
    if (Items.key(item).isEmpty()) {
      throw new BadInputException("The item is empty. Type at least one word.");
    } else if (Math.max(item.length(), content.length()) > LONGEST_EDIT) {
      throw new BadInputException("The edit is too long. Keep to " + LONGEST_EDIT + " characters.");
    } else if (settings.task().item() == Task.ItemKind.SPAN) {
      item =
          Spans.find(document.text(), item)
              .orElseThrow(
                  () -> new BadInputException("The item must be words of the text. Copy them."))
              .group();
    }
    return new Decision.Edit(item, content.isEmpty() ? null : content);
  }

  public Session generated(int id, Generated generated) {
    checkState(stop == null && pending().isEmpty(), "no item is due");
    return after(steps, new Step(id, generated, null));
  }

  public Session decided(Decision decision) {
    Step step = pending().orElseThrow(() -> new IllegalStateException("no label is due"));
    return after(labeled(), new Step(step.id(), step.generated(), decision));
  }

  /** The first window that has an item, or else the very first. */
  public Window windowOf(String item) {
    return windows.stream()
        .filter(each -> Spans.find(each.of(document.text()), item).isPresent())
        .findFirst()
        .orElse(windows.getFirst());
  }

  /** Puts a person's own item before the one that waits. A finished session stays so. */
  public Session added(int id, Decision.Edit item) {
    List<Step> path = new ArrayList<>(steps);
    path.add(
        labeled().size(),
        new Step(id, Generated.byHand(windowOf(item.item()), item), Decision.ADDED));
    return new Session(document, settings, windows, List.copyOf(path), stop);
  }

  /**
   * Takes back the label of this step and all that followed. The item that waited then waits again.
   */
  public Session undone(int id) {
    int index = steps.stream().map(Step::id).toList().indexOf(id);
    checkState(index >= 0, "step %s is not on the path", id);
    List<Step> before = steps.subList(0, index);
    Optional<Step> next =
        steps.stream().skip(index).filter(step -> step.origin() != Origin.ADDED).findFirst();
    return next.filter(step -> step.id() <= id)
        .map(step -> after(before, new Step(step.id(), step.generated(), null)))
        .orElseGet(
            () -> new Session(document, settings, windows, before, next.isEmpty() ? stop : null));
  }

  public Session finished(Stop reason) {
    return new Session(document, settings, windows, steps, reason);
  }

  private Session after(List<Step> before, Step last) {
    List<Step> path = Stream.concat(before.stream(), Stream.of(last)).toList();
    return new Session(document, settings, windows, path, null);
  }
}

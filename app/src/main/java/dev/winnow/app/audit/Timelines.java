package dev.winnow.app.audit;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.google.common.base.Splitter;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A stream's events in order, and how its prompts differ. */
public record Timelines(Database database) {
  /** On the way to the head, on a way that was undone, or beside either: an undo, a lease. */
  public enum Branch {
    PATH,
    UNDONE,
    ASIDE
  }

  /**
   * An event.
   *
   * @param body its facts, and its text unless that was erased
   */
  public record TimelineEvent(
      int sequence,
      int parent,
      Branch branch,
      String type,
      String actor,
      Instant at,
      boolean hasPrompt,
      boolean erased,
      JsonNode body) {}

  /** What became of a line between two prompts. */
  public enum LineChange {
    KEPT,
    REMOVED,
    ADDED
  }

  /** A line of either prompt, without its line feed. */
  public record PromptLine(LineChange change, String text) {}

  /** An event that recorded a prompt. */
  public record PromptPlace(UUID stream, int sequence) {}

  /**
   * An exact prompt, and the lines that turn another into it.
   *
   * @param against null for a stream's first prompt, all of whose lines are added
   */
  public record PromptComparison(
      String prompt, @Nullable PromptPlace against, List<PromptLine> lines) {}

  public List<TimelineEvent> events(UUID stream, int after, int limit) {
    List<Event> all = new Events(database).after(stream, 0);
    Set<Integer> path = Event.path(all).stream().map(Event::sequence).collect(toSet());
    return all.stream()
        .filter(event -> event.sequence() > after)
        .limit(limit)
        .map(event -> shown(event, path))
        .toList();
  }

  /** Compares a prompt with another, or for null with the one before it. */
  public PromptComparison compare(PromptPlace place, @Nullable PromptPlace other) {
    String prompt = prompt(place);
    PromptPlace against = other != null ? other : before(place).orElse(null);
    List<String> old = against == null ? List.of() : lines(prompt(against));
    List<PromptLine> lines = new ArrayList<>();
    for (AbstractDelta<String> delta : DiffUtils.diff(old, lines(prompt), true).getDeltas()) {
      if (delta.getType() == DeltaType.EQUAL) {
        delta
            .getSource()
            .getLines()
            .forEach(line -> lines.add(new PromptLine(LineChange.KEPT, line)));
      } else {
        delta
            .getSource()
            .getLines()
            .forEach(line -> lines.add(new PromptLine(LineChange.REMOVED, line)));
        delta
            .getTarget()
            .getLines()
            .forEach(line -> lines.add(new PromptLine(LineChange.ADDED, line)));
      }
    }
    return new PromptComparison(prompt, against, lines);
  }

  private String prompt(PromptPlace place) {
    var events = new Events(database);
    return events
        .at(place.stream(), place.sequence())
        .filter(Event::hasPrompt)
        .map(event -> events.prompt(event).text())
        .orElseThrow(
            () ->
                new BadInputException(
                    "Event %d of %s has no prompt. The stream's timeline shows which have one."
                        .formatted(place.sequence(), place.stream())));
  }

  /** A step's nearest ancestor with a prompt, whatever was undone between; else the latest one. */
  private Optional<PromptPlace> before(PromptPlace place) {
    List<Event> all = new Events(database).after(place.stream(), 0).subList(0, place.sequence());
    List<Event> earlier = all.getLast().head() == place.sequence() ? Event.path(all) : all;
    return earlier.reversed().stream()
        .skip(1)
        .filter(Event::hasPrompt)
        .findFirst()
        .map(event -> new PromptPlace(event.stream(), event.sequence()));
  }

  private static List<String> lines(String prompt) {
    return Splitter.on('\n').splitToList(prompt);
  }

  private static TimelineEvent shown(Event event, Set<Integer> path) {
    ObjectNode body = Json.read(event.facts(), ObjectNode.class);
    if (event.text() != null) {
      body.setAll(Json.read(event.text(), ObjectNode.class));
    }
    Branch off = event.head() == event.sequence() ? Branch.UNDONE : Branch.ASIDE;
    return new TimelineEvent(
        event.sequence(),
        event.parent(),
        path.contains(event.sequence()) ? Branch.PATH : off,
        event.type(),
        event.actor(),
        event.at(),
        event.hasPrompt(),
        event.erased(),
        body);
  }
}

package dev.winnow.store.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Verification.Problem;
import dev.winnow.store.chain.Hashes;
import dev.winnow.store.chain.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Checks a record in one pass, be it read from the database or from a bundle. */
public final class Verifier {
  private static final int LISTED_PROBLEMS = 100;
  private static final int EVENTS_PER_UPDATE = 1000;

  private final @Nullable String seal;
  private final SealCheck seals = new SealCheck();
  private final Set<String> people = new HashSet<>();
  private final List<Problem> problems = new ArrayList<>();

  /** Names by their hash and sources by their id, each with its problem unless it was erased. */
  private final Map<String, Problem> gone = new LinkedHashMap<>();

  private final Set<String> erased = new HashSet<>();
  private @Nullable StreamCheck current;
  private long problemCount;
  private long streams;
  private long events;
  private long prompts;
  private long erasedStreams;
  private long erasedNames;

  Verifier(@Nullable String seal) {
    this.seal = seal == null ? null : seal.strip().toLowerCase(Locale.ROOT);
    if (this.seal != null && !this.seal.matches("\\p{XDigit}{64}")) {
      throw new BadInputException(
          "%s is no seal. Give the 64 digits that `winnow audit seal` printed.".formatted(seal));
    }
  }

  /**
   * Checks the database, while work goes on.
   *
   * @param streams the streams to check; none for the whole record
   * @param seal a digest that was kept elsewhere
   * @param progress hears now and then how many events have been checked, and of about how many
   */
  public static Verification verify(
      Database database,
      List<UUID> streams,
      @Nullable String seal,
      BiConsumer<Long, Long> progress) {
    if (seal != null && !streams.isEmpty()) {
      throw new BadInputException("A seal covers the whole record. Leave out the ids.");
    }
    var verifier = new Verifier(seal);
    long total = Scan.countEvents(database, streams);
    Scan.read(
        database,
        streams,
        entry -> {
          verifier.add(entry);
          if (entry instanceof Entry.Event && verifier.events % EVENTS_PER_UPDATE == 0) {
            progress.accept(verifier.events, total);
          }
        });
    return verifier.finish();
  }

  void add(Entry entry) {
    switch (entry) {
      case Entry.Person person -> addPerson(person);
      case Entry.Seal added -> seals.add(added);
      case Entry.Source source -> {
        if (!StreamCheck.isIntact(source)) {
          report(Problem.of("The source text %s was altered.".formatted(source.id())));
        }
      }
      case Entry.OfStream part -> {
        check(part);
        note(part);
      }
    }
  }

  void report(Problem problem) {
    if (problemCount++ < LISTED_PROBLEMS) {
      problems.add(problem);
    }
  }

  Verification finish() {
    finishStream();
    gone.keySet().removeAll(erased);
    gone.values().forEach(this::report);
    seals.finish(seal).forEach(this::report);
    return new Verification(
        problemCount == 0,
        streams,
        events,
        prompts,
        seals.count(),
        erasedStreams,
        erasedNames,
        problemCount,
        List.copyOf(problems));
  }

  private void addPerson(Entry.Person person) {
    people.add(person.hash());
    if (!Hashes.person(person.salt(), person.name()).equals(person.hash())) {
      report(Problem.of("The name of person %s was altered.".formatted(person.hash())));
    }
  }

  private void check(Entry.OfStream entry) {
    if (current != null && current.id().equals(entry.stream())) {
      current.add(entry);
      return;
    }
    finishStream();
    if (current != null && Scan.ID_ORDER.compare(current.id(), entry.stream()) > 0) {
      report(Problem.inStream(entry.stream(), "is out of order, or is there twice"));
    }
    current = new StreamCheck(entry);
  }

  private void finishStream() {
    if (current != null) {
      current.finish().ifPresent(this::report);
    }
  }

  /** Keeps what can be judged only when all streams have been read. */
  private void note(Entry.OfStream entry) {
    switch (entry) {
      case Entry.Stream stream -> noteStream(stream);
      case Entry.Mark mark -> seals.add(mark);
      case Entry.Piece _ -> {}
      case Entry.Event event -> noteEvent(event);
    }
  }

  private void noteStream(Entry.Stream stream) {
    streams++;
    if (!people.contains(stream.owner())) {
      gone.computeIfAbsent(
          stream.owner(), _ -> Problem.inStream(stream.stream(), "has lost its owner's name"));
    }
    if (stream.erased()) {
      erasedStreams++;
      gone.computeIfAbsent(
          String.valueOf(stream.sourceId()),
          _ -> Problem.inStream(stream.stream(), "was erased with no record of it"));
    }
  }

  private void noteEvent(Entry.Event event) {
    Link link = event.link();
    events++;
    if (link.promptHash() != null && event.payload() != null) {
      prompts++;
    }
    if (!people.contains(link.actor())) {
      gone.computeIfAbsent(
          link.actor(),
          _ -> Problem.inEvent(link.stream(), link.sequence(), "has lost its actor's name"));
    }
    if (Erasures.TYPE.name().equals(link.type()) && Hashes.event(link).equals(event.hash())) {
      JsonNode facts = Json.read(link.facts(), JsonNode.class);
      if (facts.hasNonNull("source")) {
        erased.add(facts.get("source").asText());
      }
      if (facts.hasNonNull("person") && erased.add(facts.get("person").asText())) {
        erasedNames++;
      }
    }
  }
}

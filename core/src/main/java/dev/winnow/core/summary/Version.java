package dev.winnow.core.summary;

import static java.util.stream.Collectors.joining;

import dev.winnow.core.BadInputException;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.check.Verdict;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Speakers;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A finished summary after its reviews. Renaming and editing need no model, and happen here. */
public final class Version {
  /** An edit, kept so that it outlasts a new search. */
  private record Change(Sentence before, @Nullable Sentence after) {}

  private final Language language;
  private final List<Turn> turns;
  private final List<Sentence> sentences;
  private final List<Change> changes = new ArrayList<>();
  private final List<UnaryOperator<String>> renamings = new ArrayList<>();
  private StoredRun run;
  private int number = 1;
  private boolean approved;

  private Version(StoredRun run, Transcript transcript) {
    this.run = run;
    this.language = run.plan().language();
    this.turns = new ArrayList<>(transcript.turns());
    this.sentences = new ArrayList<>(run.composed().sentences());
  }

  /**
   * Replays the reviews of a run.
   *
   * @param number from 1, or null for the latest, which must be finished
   */
  public static Version of(StoredRun run, Transcript transcript, @Nullable Integer number) {
    Version version = new Version(run.after(0), transcript);
    for (int count = 1; count <= run.reviews().size(); count++) {
      Review review = run.reviews().get(count - 1);
      if (Objects.equals(number, version.number) && !(review instanceof Review.Approve)) {
        break;
      }
      version.run = run.after(count);
      version.apply(review);
    }
    if (number != null && number != version.number) {
      throw new BadInputException(
          "There is no version %d. Give one from 1 to %d.".formatted(number, version.number));
    }
    return version;
  }

  public Summary summary(UUID id) {
    NavigableMap<Integer, Turn> cited = new TreeMap<>();
    sentences.forEach(s -> s.turns().forEach(turn -> cited.put(turn, turns.get(turn))));
    var search = run.search();
    return new Summary(
        run.plan().meeting(),
        id,
        sentences.stream()
            .filter(sentence -> sentence.section() == Sentence.Section.SUMMARY)
            .map(Sentence::text)
            .collect(joining(" ")),
        search.reward(),
        run.segments().stream().map(s -> part(s, search.path().get(s.index()))).toList(),
        List.copyOf(sentences),
        cited,
        run.composed().failed().stream()
            .map(
                outcome ->
                    new Summary.Failed(
                        rename(outcome.verdict().text()),
                        outcome.verdict().fault(),
                        outcome.kept().map(kept -> rename(kept.text())).orElse(null)))
            .toList(),
        number,
        approved,
        language.code(),
        run.plan().model(),
        run.plan().settings(),
        search.tree());
  }

  /** The transcript's turns, with the speakers' present names. */
  public List<Turn> turns() {
    return List.copyOf(turns);
  }

  private Summary.Part part(Segment segment, int chosen) {
    Draft draft = run.draft(segment);
    return new Summary.Part(
        draft.candidates().stream().map(candidate -> rename(candidate.text())).toList(),
        chosen,
        draft.candidates().stream().map(Draft.Candidate::reward).toList(),
        run.standings(segment, draft),
        segment.passages().getFirst().turn(),
        segment.passages().getLast().turn());
  }

  private void apply(Review review) {
    approved = review instanceof Review.Approve;
    number += approved ? 0 : 1;
    switch (review) {
      case Review.Mark _, Review.LeaveOut _ -> takeNewText();
      case Review.Rename(String speaker, String name) -> rename(speaker, name);
      case Review.Edit(int sentence, String text) -> edit(sentence, Speech.oneLine(text));
      case Review.Approve _ -> {}
    }
  }

  private void takeNewText() {
    sentences.clear();
    run.composed().sentences().forEach(sentence -> sentences.add(sentence.renamed(this::rename)));
    for (Change change : changes) {
      sentences.removeIf(sentence -> isSame(sentence, change.before));
      Sentence edited = change.after;
      if (edited != null && edited.turns().stream().noneMatch(run::isLeftOut)) {
        sentences.add((int) sentences.stream().takeWhile(s -> precedes(s, edited)).count(), edited);
      }
    }
  }

  private boolean isSame(Sentence sentence, Sentence replaced) {
    if (sentence.edited() || replaced.edited()) {
      return sentence.equals(replaced);
    }
    return sentence.section() == replaced.section()
        && !Collections.disjoint(sentence.turns(), replaced.turns())
        && Selection.repeats(
            Set.copyOf(language.terms(replaced.text())),
            Set.copyOf(language.terms(sentence.text())));
  }

  private static boolean precedes(Sentence one, Sentence other) {
    int order = one.section().compareTo(other.section());
    return order < 0 || (order == 0 && Verdict.place(one.turns()) <= Verdict.place(other.turns()));
  }

  private void rename(String speaker, String name) {
    Speakers speakers =
        new Speakers(
            turns.stream()
                .map(t -> Speech.label(t.speaker()))
                .filter(Objects::nonNull)
                .distinct()
                .toList());
    String from = Objects.requireNonNull(Speech.label(speaker));
    String to = Objects.requireNonNull(Speech.label(name));
    UnaryOperator<String> renaming = text -> speakers.replace(text, from, to);
    renamings.add(renaming);
    turns.replaceAll(
        t -> from.equals(Speech.label(t.speaker())) ? new Turn(to, t.start(), t.text()) : t);
    sentences.replaceAll(sentence -> sentence.renamed(renaming));
    changes.replaceAll(
        c ->
            new Change(
                c.before.renamed(renaming), c.after == null ? null : c.after.renamed(renaming)));
  }

  private String rename(String text) {
    String renamed = text;
    for (UnaryOperator<String> renaming : renamings) {
      renamed = renaming.apply(renamed);
    }
    return renamed;
  }

  private void edit(int index, String text) {
    Sentence before = sentences.remove(index);
    Sentence after = text.isEmpty() ? null : cite(text, before);
    changes.add(new Change(before, after));
    if (after != null) {
      sentences.add(index, after);
    }
  }

  /** A person's sentence always stands. It has support only if it passes the rules. */
  private Sentence cite(String text, Sentence before) {
    Rules rules =
        new Rules(
            Speech.passages(turns, language).stream()
                .filter(p -> !run.isLeftOut(p.turn()))
                .toList(),
            language);
    Verdict verdict = rules.verdict(text);
    return new Sentence(
        text,
        verdict.turns().isEmpty() ? before.turns() : verdict.turns(),
        verdict.stands() ? verdict.support() : 0,
        before.section(),
        Minutes.owner(text, before.section(), rules.speakers()),
        true);
  }
}

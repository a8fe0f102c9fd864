package dev.winnow.core.summary;

import com.google.common.collect.Lists;
import dev.winnow.core.model.Together;
import dev.winnow.core.summary.Sentence.Section;
import dev.winnow.core.summary.StoredRun.Composed;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.check.Claims;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.check.SentenceCheck;
import dev.winnow.core.summary.check.SentenceCheck.Outcome;
import dev.winnow.core.summary.check.Verdict;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.step.StepRunner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes one summary of a path: refines its candidates, checks each sentence, and meets the length
 * by leaving sentences out or by adding checked ones from the candidates.
 */
final class Composer {
  /** A meeting this short is quoted: a model has more to invent than to summarize. */
  private static final int QUOTED_WORDS = 40;

  private static final int CHECKS_A_STEP = 16;
  private static final int ROUNDS_OF_ADDING = 3;
  private static final double LONG_ENOUGH = 0.9;

  /** The outcomes of some checks, in order. */
  record Checked(List<Outcome> outcomes) {}

  private final StoredRun run;
  private final Plan plan;
  private final StepRunner steps;
  private final List<Segment> segments;
  private final List<Draft> drafts;
  private final Rules rules;
  private final Selection selection;
  private final int words;
  private final List<Outcome> failed = new ArrayList<>();
  private final Set<String> tried = new HashSet<>();
  private int checks;

  Composer(StoredRun run, StepRunner steps) {
    this.run = run;
    this.plan = run.plan();
    this.steps = steps;
    segments = run.segments();
    drafts = segments.stream().map(run::draft).toList();
    rules =
        new Rules(
            segments.stream().flatMap(s -> run.passages(s).stream()).distinct().toList(),
            plan.language());
    selection = new Selection(rules);
    words = run.outline().orElseThrow().words();
  }

  Composed compose() {
    boolean tiny = run.outline().orElseThrow().spokenWords() <= QUOTED_WORDS;
    List<Verdict> written = tiny ? List.of() : write();
    List<Sentence> sentences = new ArrayList<>();
    for (Verdict verdict : written.isEmpty() ? quotations(tiny) : written) {
      sentences.add(Sentence.of(verdict, Section.SUMMARY, null));
    }
    sentences.addAll(items());
    drafts.forEach(draft -> failed.addAll(draft.rejectedItems()));
    return new Composed(sentences, failed);
  }

  private List<Verdict> write() {
    List<Integer> path = run.search().path();
    List<Verdict> notes = new ArrayList<>();
    List<Verdict> spare = new ArrayList<>();
    for (Segment segment : segments) {
      Draft draft = drafts.get(segment.index());
      notes.addAll(sound(draft.candidates().get(path.get(segment.index())).claims()));
      run.options(segment, draft).forEach(i -> spare.addAll(draft.candidates().get(i).claims()));
    }
    List<String> text = notes.stream().map(Verdict::text).distinct().toList();
    if (plan.settings().method() != Method.WHOLE) {
      text = new Refiner(run, steps, rules).refine(text, words);
    }
    List<Verdict> refined = sound(check(text));
    addOmissions(refined, notes, spare);
    List<Verdict> kept = new ArrayList<>(fit(refined));
    lengthen(kept, notes);
    lengthen(kept, spare);
    return kept;
  }

  /** Those that stand, less any that leans on one that does not. */
  private List<Verdict> sound(List<Verdict> sentences) {
    List<Verdict> sound = new ArrayList<>();
    boolean gap = false;
    for (Verdict sentence : sentences) {
      gap = !stands(sentence) || (gap && Claims.leansBack(sentence.text()));
      if (!gap) {
        sound.add(sentence);
      } else if (!sentence.stands() && tried.add(sentence.text())) {
        failed.add(new Outcome(sentence, null));
      }
    }
    return sound;
  }

  /**
   * A small model's rewrite dwells on the first notes, and a candidate can miss a figure that its
   * rivals have. The best of what is missing competes for the same room.
   */
  private void addOmissions(List<Verdict> refined, List<Verdict> notes, List<Verdict> spare) {
    Stream<Verdict> figures = spare.stream().filter(v -> rules.hasFigure(v.text()));
    add(
        refined,
        Stream.concat(notes.stream(), figures).toList(),
        selection.words(refined) + words / 2);
  }

  private List<Verdict> fit(List<Verdict> sentences) {
    List<Verdict> substance =
        sentences.stream().filter(v -> !Claims.isProcedure(v.text())).toList();
    List<Verdict> kept = new ArrayList<>(selection.pick(substance, List.of(), words));
    for (int i = 1; i < sentences.size(); i++) {
      if (Claims.leansBack(sentences.get(i).text()) && !kept.contains(sentences.get(i - 1))) {
        kept.remove(sentences.get(i));
      }
    }
    return kept;
  }

  private void lengthen(List<Verdict> kept, List<Verdict> pool) {
    for (int round = 0; round < ROUNDS_OF_ADDING; round++) {
      if (selection.words(kept) >= LONG_ENOUGH * words) {
        return;
      }
      add(kept, pool, words);
    }
  }

  private void add(List<Verdict> kept, List<Verdict> pool, int length) {
    List<Verdict> fresh =
        pool.stream()
            .filter(v -> stands(v) && !tried.contains(v.text()) && !Claims.leansBack(v.text()))
            .toList();
    List<String> picked = selection.pick(fresh, kept, length).stream().map(Verdict::text).toList();
    List<Verdict> checked = check(picked).stream().filter(this::stands).toList();
    selection.pick(checked, kept, length).forEach(sentence -> insert(kept, sentence));
  }

  /** Before the first sentence that comes later in the meeting and does not lean back. */
  private static void insert(List<Verdict> kept, Verdict sentence) {
    int at = 0;
    while (at < kept.size()
        && (Verdict.place(kept.get(at).turns()) <= Verdict.place(sentence.turns())
            || Claims.leansBack(kept.get(at).text()))) {
      at++;
    }
    kept.add(at, sentence);
  }

  /** The verdict of each sentence, or of its rewrite where that stands. */
  private List<Verdict> check(List<String> sentences) {
    tried.addAll(sentences);
    if (!plan.settings().check()) {
      return sentences.stream().map(rules::verdict).toList();
    }
    SentenceCheck check = new SentenceCheck(rules, plan.prompts(), plan.scores());
    List<Verdict> verdicts = new ArrayList<>();
    for (List<String> some : Lists.partition(sentences, CHECKS_A_STEP)) {
      Checked checked =
          steps.once(
              run.key("check") + "/" + checks++,
              Checked.class,
              calls -> new Checked(Together.map(some, s -> check.checkOrRewrite(s, calls))));
      for (Outcome outcome : checked.outcomes()) {
        verdicts.add(outcome.kept().orElse(outcome.verdict()));
        if (!outcome.verdict().stands()) {
          failed.add(outcome);
        }
      }
    }
    return verdicts;
  }

  private boolean stands(Verdict sentence) {
    return sentence.stands() || !plan.settings().check();
  }

  /** The speakers' own words, for when the model has nothing true to say. */
  private List<Verdict> quotations(boolean all) {
    List<Verdict> quotations = new ArrayList<>();
    for (Passage passage : rules.index().passages()) {
      String quoted =
          new Passage(passage.turn(), passage.speaker(), "“" + passage.text() + "”").line();
      quotations.add(new Verdict(quoted, List.of(passage.turn()), 1, null));
    }
    List<Verdict> picked = all ? quotations : selection.pick(quotations, List.of(), words);
    return picked.isEmpty() ? quotations.stream().limit(1).toList() : picked;
  }

  /** The decisions, then the action items. Segments overlap, so some were found twice. */
  private List<Sentence> items() {
    List<Sentence> items = new ArrayList<>();
    for (Draft draft : drafts) {
      for (Sentence item : draft.items()) {
        if (items.stream().noneMatch(other -> isSame(item, other))) {
          items.add(item);
        }
      }
    }
    items.sort(Comparator.comparing(Sentence::section));
    return items;
  }

  private boolean isSame(Sentence item, Sentence other) {
    return item.section() == other.section()
        && !Collections.disjoint(item.turns(), other.turns())
        && Selection.repeats(
            Set.copyOf(rules.terms(item.text())), Set.copyOf(rules.terms(other.text())));
  }
}

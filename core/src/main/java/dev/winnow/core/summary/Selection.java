package dev.winnow.core.summary;

import com.google.common.collect.Sets;
import dev.winnow.core.summary.check.Claims;
import dev.winnow.core.summary.check.PassageIndex;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.check.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses the sentences that say most about a meeting in a given number of words. */
final class Selection {
  /** How far the last sentence may run over. */
  private static final double SLACK = 1.12;

  private static final double REPEATING_SHARE = 0.7;

  /** A price or a deadline is said once or twice, and is still what readers look for. */
  private static final double FIGURE_SALIENCE = 4;

  private static final double PROCEDURE_WORTH = 0.4;

  private record Entry(Verdict sentence, Set<String> terms, int words, double weight) {}

  private final Rules rules;

  Selection(Rules rules) {
    this.rules = rules;
  }

  /** Whether most of what one sentence says is in another. */
  static boolean repeats(Set<String> terms, Set<String> other) {
    return Sets.intersection(terms, other).size() >= REPEATING_SHARE * terms.size();
  }

  /** The best of the pool to add to what is kept, in the pool's order. None repeats another. */
  List<Verdict> pick(List<Verdict> pool, List<Verdict> kept, int words) {
    List<Entry> all = pool.stream().distinct().map(this::entry).toList();
    List<Entry> open = new ArrayList<>(all);
    Set<String> said = new HashSet<>();
    kept.forEach(sentence -> take(entry(sentence), open, said));
    Set<Entry> picked = new HashSet<>();
    int length = words(kept);
    while (length < words) {
      double room = SLACK * words - length;
      open.removeIf(entry -> entry.words > room);
      if (open.isEmpty()) {
        break;
      }
      Entry best = open.stream().max(Comparator.comparingDouble(e -> worth(e, said))).orElseThrow();
      picked.add(best);
      length += best.words;
      take(best, open, said);
    }
    return all.stream().filter(picked::contains).map(Entry::sentence).toList();
  }

  int words(Collection<Verdict> sentences) {
    return sentences.stream().mapToInt(s -> rules.index().language().countWords(s.text())).sum();
  }

  private static void take(Entry taken, List<Entry> open, Set<String> said) {
    open.removeIf(
        entry ->
            repeats(entry.terms, taken.terms)
                || (taken.terms.size() > 2 && repeats(taken.terms, entry.terms)));
    said.addAll(taken.terms);
  }

  private double worth(Entry entry, Set<String> said) {
    double news = Sets.difference(entry.terms, said).stream().mapToDouble(this::salience).sum();
    return news * entry.weight / Math.pow(entry.words, 0.7);
  }

  private double salience(String term) {
    return PassageIndex.isNumber(term) ? FIGURE_SALIENCE : rules.index().salience(term);
  }

  private Entry entry(Verdict sentence) {
    return new Entry(
        sentence,
        Set.copyOf(rules.terms(sentence.text())),
        words(List.of(sentence)),
        sentence.support() * (Claims.isProcedure(sentence.text()) ? PROCEDURE_WORTH : 1));
  }
}

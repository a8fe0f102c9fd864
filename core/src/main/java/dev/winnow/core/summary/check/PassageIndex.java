package dev.winnow.core.summary.check;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds where in a meeting a set of terms was said. Rare terms count most. Immutable. */
public final class PassageIndex {
  /** Begins the term of a number. */
  static final String NUMBER = "#";

  /**
   * Passages that lie close together.
   *
   * @param overlap the share of the terms' weight that they hold
   */
  record Stretch(List<Integer> hits, double overlap) {}

  private final List<Passage> passages;
  private final Language language;
  private final Numbers numbers;
  private final List<List<String>> termsOf = new ArrayList<>();
  private final ListMultimap<String, Integer> postings = ArrayListMultimap.create();
  private final int[] wordsBefore;

  public PassageIndex(List<Passage> passages, Language language) {
    this.passages = List.copyOf(passages);
    this.language = language;
    this.numbers = new Numbers(language);
    this.wordsBefore = new int[passages.size() + 1];
    for (int i = 0; i < passages.size(); i++) {
      String text = passages.get(i).text();
      termsOf.add(terms(text, numbers.heardIn(text)));
      for (String term : new LinkedHashSet<>(termsOf.getLast())) {
        postings.put(term, i);
      }
      wordsBefore[i + 1] = wordsBefore[i] + language.countWords(text);
    }
  }

  /** The stems and the numbers of a text, in order. */
  public List<String> terms(String text) {
    return terms(text, numbers.in(text));
  }

  private List<String> terms(String text, List<Numbers.Figure> figures) {
    List<String> terms = new ArrayList<>();
    int done = 0;
    for (Numbers.Figure figure : figures) {
      terms.addAll(language.terms(text.substring(done, figure.start())));
      terms.add(NUMBER + figure.value());
      done = figure.end();
    }
    terms.addAll(language.terms(text.substring(done)));
    return terms;
  }

  public static boolean isNumber(String term) {
    return term.startsWith(NUMBER);
  }

  public List<Passage> passages() {
    return passages;
  }

  public Language language() {
    return language;
  }

  /** The number of passages that hold the term. */
  public int frequency(String term) {
    return postings.get(term).size();
  }

  /** How much the meeting dwells on a term. It grows slowly, so that no one word rules. */
  public double salience(String term) {
    return Math.log1p(frequency(term));
  }

  /** The share of the passages' repeated mentions that are of these terms. */
  public double coverage(Set<String> terms) {
    int repeated = postings.size() - postings.keySet().size();
    return terms.stream().mapToInt(term -> Math.max(0, frequency(term) - 1)).sum()
        / Math.max(1.0, repeated);
  }

  /** In order. There are none before the first passage or after the last. */
  List<String> termsOf(int passage) {
    return passage < 0 || passage >= passages.size() ? List.of() : termsOf.get(passage);
  }

  /** A term that was never said is often a paraphrase, so it weighs less than the rarest. */
  double weight(Collection<String> terms) {
    return terms.stream()
        .mapToInt(this::frequency)
        .mapToDouble(count -> Math.log1p((double) passages.size() / (count == 0 ? 4 : count)))
        .sum();
  }

  /** The passages that hold any of the terms, in order. */
  List<Integer> hits(Set<String> terms) {
    return terms.stream().flatMap(term -> postings.get(term).stream()).distinct().sorted().toList();
  }

  /** The words between two passages. */
  int distance(int one, int other) {
    return one == other
        ? 0
        : wordsBefore[Math.max(one, other)] - wordsBefore[Math.min(one, other) + 1];
  }

  /** The hits within so many words of each other that hold most of the terms, and the closest. */
  Stretch best(Set<String> terms, List<Integer> hits, int words) {
    double all = weight(terms);
    Multiset<String> held = HashMultiset.create();
    Stretch best = new Stretch(List.of(), 0);
    double bestMerit = 0;
    int first = 0;
    for (int last = 0; last < hits.size(); last++) {
      held.addAll(shared(terms, hits.get(last)));
      while (distance(hits.get(first), hits.get(last)) > words
          || (first < last
              && shared(terms, hits.get(first)).stream().allMatch(t -> held.count(t) > 1))) {
        shared(terms, hits.get(first++)).forEach(held::remove);
      }
      double overlap = weight(held.elementSet()) / all;
      double merit = overlap * (1 - 0.25 * distance(hits.get(first), hits.get(last)) / words);
      if (merit > bestMerit) {
        best = new Stretch(hits.subList(first, last + 1), overlap);
        bestMerit = merit;
      }
    }
    return best;
  }

  Set<String> shared(Set<String> terms, int passage) {
    return termsOf.get(passage).stream().filter(terms::contains).collect(toSet());
  }
}

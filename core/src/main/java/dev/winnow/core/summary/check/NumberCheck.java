package dev.winnow.core.summary.check;

import dev.winnow.core.summary.check.PassageIndex.Stretch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Checks that a number was said of the thing that a sentence says it of: the terms around it in the
 * sentence must stand around it in the meeting too, and not much better around another number.
 */
record NumberCheck(PassageIndex index) {
  private static final int SENTENCE_TERMS = 3;
  private static final int MEETING_TERMS = 8;
  private static final int REACH_WORDS = 150;
  private static final double LEAST_SHARE_OF_RIVAL = 0.7;

  /** Sets the terms of a neighbouring passage further off. */
  private static final List<String> PAUSE = List.of("", "");

  private record Saying(String number, int passage, double fit) {}

  /** The passage that gives the number at this position among a sentence's terms, if any does. */
  Optional<Integer> source(List<String> terms, int position, Stretch stretch) {
    List<Saying> sayings = new ArrayList<>();
    for (int passage : index.hits(Set.copyOf(terms))) {
      if (stretch.hits().stream().anyMatch(hit -> index.distance(hit, passage) <= REACH_WORDS)) {
        addSayings(passage, terms, position, sayings);
      }
    }
    double rival =
        sayings.stream()
            .filter(s -> !terms.contains(s.number))
            .mapToDouble(Saying::fit)
            .max()
            .orElse(0);
    return sayings.stream()
        .filter(saying -> saying.number.equals(terms.get(position)))
        .max(Comparator.comparingDouble(Saying::fit))
        .filter(
            own -> (own.fit > 0 || terms.size() == 1) && own.fit >= LEAST_SHARE_OF_RIVAL * rival)
        .map(Saying::passage);
  }

  /** A number may answer the turn before it, so the neighbouring passages count as around it. */
  private void addSayings(int passage, List<String> terms, int position, List<Saying> sayings) {
    List<String> said = new ArrayList<>(index.termsOf(passage - 1));
    said.addAll(PAUSE);
    int from = said.size();
    said.addAll(index.termsOf(passage));
    int to = said.size();
    said.addAll(PAUSE);
    said.addAll(index.termsOf(passage + 1));
    for (int at = from; at < to; at++) {
      if (PassageIndex.isNumber(said.get(at))) {
        sayings.add(new Saying(said.get(at), passage, fit(terms, position, said, at)));
      }
    }
  }

  private double fit(List<String> terms, int position, List<String> said, int at) {
    double fit = 0;
    int last = Math.min(terms.size() - 1, position + SENTENCE_TERMS);
    for (int i = Math.max(0, position - SENTENCE_TERMS); i <= last; i++) {
      for (int gap = 1; gap <= MEETING_TERMS && i != position; gap++) {
        if (is(said, at - gap, terms.get(i)) || is(said, at + gap, terms.get(i))) {
          fit += index.weight(List.of(terms.get(i))) / Math.sqrt(gap * Math.abs(i - position));
          break;
        }
      }
    }
    return fit;
  }

  private static boolean is(List<String> said, int at, String term) {
    return at >= 0 && at < said.size() && said.get(at).equals(term);
  }
}

package dev.winnow.core.summary.check;

import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speakers;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Narrows a meeting to the talk around the words of a query. */
public final class Topic {
  /** Talk stays on a topic for about so many words without naming it. */
  private static final int REACH_WORDS = 150;

  private static final double LEAST_SHARE_OF_BEST = 0.6;

  private Topic() {}

  /**
   * Empty if the meeting has none of the query's terms. A query with no terms keeps all that its
   * speakers said, or else everything.
   */
  public static List<Passage> passages(List<Passage> passages, String query, Language language) {
    PassageIndex index = new PassageIndex(passages, language);
    Speakers speakers = Speakers.of(passages);
    Set<String> terms = new HashSet<>(index.terms(speakers.without(query)));
    terms.removeAll(language.terms("whole entire"));
    if (terms.isEmpty()) {
      List<String> named = speakers.in(query).stream().map(Speakers.Mention::speaker).toList();
      return passages.stream()
          .filter(p -> named.isEmpty() || (p.speaker() != null && named.contains(p.speaker())))
          .toList();
    }
    double[] nearby = new double[passages.size()];
    terms.forEach(term -> addAround(term, index, nearby));
    double least =
        LEAST_SHARE_OF_BEST
            * IntStream.range(0, nearby.length).mapToDouble(i -> nearby[i]).max().orElse(0);
    return IntStream.range(0, nearby.length)
        .filter(i -> nearby[i] > 0 && nearby[i] >= least)
        .mapToObj(passages::get)
        .toList();
  }

  private static void addAround(String term, PassageIndex index, double[] nearby) {
    double weight = index.weight(List.of(term));
    int next = 0;
    for (int hit : index.hits(Set.of(term))) {
      for (;
          next < nearby.length && (next <= hit || index.distance(hit, next) <= REACH_WORDS);
          next++) {
        if (index.distance(hit, next) <= REACH_WORDS) {
          nearby[next] += weight;
        }
      }
    }
  }
}

package dev.winnow.core.evaluation;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multisets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A text's overlap with another. The F-measures equal those of {@code rouge-score} with its stemmer
 * wherever the letters are ASCII. It drops other letters; here they count.
 */
public final class Rouge {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{Nd}]+");
  private static final int COPIED_RUN = 4;

  private Rouge() {}

  /** ROUGE-N. */
  public static double n(int n, String reference, String text) {
    List<List<String>> wanted = grams(n, stems(reference));
    List<List<String>> given = grams(n, stems(text));
    int shared =
        Multisets.intersection(HashMultiset.create(wanted), HashMultiset.create(given)).size();
    return fMeasure(shared, wanted.size() + given.size());
  }

  /** ROUGE-L, of the longest subsequence that the whole texts share. */
  public static double l(String reference, String text) {
    List<String> wanted = stems(reference);
    List<String> given = stems(text);
    int[] longest = new int[given.size() + 1];
    for (String word : wanted) {
      int[] before = longest.clone();
      for (int i = 0; i < given.size(); i++) {
        longest[i + 1] =
            word.equals(given.get(i)) ? before[i] + 1 : Math.max(before[i + 1], longest[i]);
      }
    }
    return fMeasure(longest[given.size()], wanted.size() + given.size());
  }

  /** The share of the text's runs of four words that the source has too, unstemmed. */
  public static double copied(String source, String text) {
    Set<List<String>> there = new HashSet<>(grams(COPIED_RUN, words(source)));
    return grams(COPIED_RUN, words(text)).stream()
        .mapToInt(gram -> there.contains(gram) ? 1 : 0)
        .average()
        .orElse(0);
  }

  static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }

  static List<String> stems(String text) {
    return words(text).stream().map(Stemmer::stem).toList();
  }

  private static List<List<String>> grams(int n, List<String> words) {
    return IntStream.rangeClosed(0, words.size() - n)
        .mapToObj(i -> words.subList(i, i + n))
        .toList();
  }

  private static double fMeasure(int shared, int total) {
    return shared == 0 ? 0 : 2.0 * shared / total;
  }
}

package dev.winnow.core.evaluation;

import com.google.common.base.Splitter;
import java.util.Map;

/**
 * Porter's stemmer in the variant that {@code rouge-score} uses, which is NLTK's. OpenNLP's differs
 * on words as common as "days" and "used", and scores would not be comparable.
 */
final class Stemmer {
  private static final Splitter.MapSplitter PAIRS = Splitter.on(' ').withKeyValueSeparator('>');
  private static final Map<String, String> IRREGULAR =
      PAIRS.split(
          "skies>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning outings>outing outing>outing"
              + " cannings>canning canning>canning howe>howe proceed>proceed exceed>exceed succeed>succeed");
  private static final Map<String, String> PLURALS = PAIRS.split("sses>ss ies>i ss>ss s>");
  private static final Map<String, String> DOUBLE_SUFFIXES =
      PAIRS.split(
          "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous ization>ize ation>ate"
              + " ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble fulli>ful");
  private static final Map<String, String> SUFFIXES =
      PAIRS.split("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>");
  private static final Map<String, String> LAST_SUFFIXES =
      PAIRS.split(
          "al> ance> ence> er> ic> able> ible> ant> ement> ment> ent> ou> ism> ate> iti> ous> ive> ize>");

  private Stemmer() {}

  /** Takes a word in lower case. Up to three letters it stays as it is. */
  static String stem(String word) {
    if (word.length() <= 3 || IRREGULAR.containsKey(word)) {
      return IRREGULAR.getOrDefault(word, word);
    }
    String stem = word.matches(".ie[sd]") ? cut(word, 1) : withoutTense(replace(word, PLURALS, 0));
    if (stem.length() > 2 && stem.endsWith("y") && shape(cut(stem, 1)).endsWith("c")) {
      stem = cut(stem, 1) + "i";
    }
    stem = replace(withoutDoubleSuffix(stem), SUFFIXES, 1);
    stem =
        stem.matches(".*[st]ion") && measure(cut(stem, 3)) > 1
            ? cut(stem, 3)
            : replace(stem, LAST_SUFFIXES, 2);
    if (stem.endsWith("e") && measure(cut(stem, 1)) > (endsShort(cut(stem, 1)) ? 1 : 0)) {
      stem = cut(stem, 1);
    }
    return stem.endsWith("ll") && measure(stem) > 1 ? cut(stem, 1) : stem;
  }

  private static String withoutTense(String word) {
    if (word.endsWith("ied")) {
      return cut(word, word.length() == 4 ? 1 : 2);
    } else if (word.endsWith("eed")) {
      return measure(cut(word, 3)) > 0 ? cut(word, 1) : word;
    }
    String stem = word.replaceFirst("(ed|ing)$", "");
    if (stem.equals(word) || !shape(stem).contains("v")) {
      return word;
    } else if (stem.matches(".*(.)\\1") && shape(stem).endsWith("c")) {
      return stem.matches(".*[lsz]") ? stem : cut(stem, 1);
    }
    return stem.matches(".*(at|bl|iz)") || (measure(stem) == 1 && endsShort(stem))
        ? stem + "e"
        : stem;
  }

  private static String withoutDoubleSuffix(String word) {
    if (word.endsWith("logi") && measure(cut(word, 3)) > 0) {
      return cut(word, 1);
    }
    return replace(
        word.endsWith("alli") && measure(cut(word, 4)) > 0 ? cut(word, 2) : word,
        DOUBLE_SUFFIXES,
        1);
  }

  /** Only the first suffix that the word has is tried. */
  private static String replace(String word, Map<String, String> rules, int leastMeasure) {
    return rules.keySet().stream()
        .filter(word::endsWith)
        .findFirst()
        .filter(suffix -> measure(cut(word, suffix.length())) >= leastMeasure)
        .map(suffix -> cut(word, suffix.length()) + rules.get(suffix))
        .orElse(word);
  }

  private static boolean endsShort(String stem) {
    return shape(stem).equals("vc") || (shape(stem).endsWith("cvc") && !stem.matches(".*[wxy]"));
  }

  private static int measure(String stem) {
    return Splitter.on("vc").splitToList(shape(stem)).size() - 1;
  }

  /** A v for each vowel and a c for each consonant. A y after a consonant is a vowel. */
  private static String shape(String word) {
    var shape = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      char letter = word.charAt(i);
      boolean vowel =
          "aeiou".indexOf(letter) >= 0 || (letter == 'y' && i > 0 && shape.charAt(i - 1) == 'c');
      shape.append(vowel ? 'v' : 'c');
    }
    return shape.toString();
  }

  private static String cut(String word, int letters) {
    return word.substring(0, word.length() - letters);
  }
}

package dev.winnow.core.summary.check;

import com.google.common.base.Splitter;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.RuleBasedNumberFormat;
import dev.winnow.core.summary.speech.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/** The number words of a language, taken from how ICU spells numbers out. */
final class NumberWords {
  private static final Map<Language, NumberWords> BY_LANGUAGE = new ConcurrentHashMap<>();
  private static final List<Long> SCALES =
      List.of(100L, 1_000L, 1_000_000L, 1_000_000_000L, 1_000_000_000_000L);
  private static final int LONGEST_WORD = 40;

  private final Map<String, Long> values = new HashMap<>();
  private final String point;
  private final String decimalMark;

  private NumberWords(Language language) {
    var format = new RuleBasedNumberFormat(language.locale(), RuleBasedNumberFormat.SPELLOUT);
    for (String rules : format.getRuleSetNames()) {
      if (rules.contains("cardinal") || rules.contains("ordinal")) {
        LongStream.concat(LongStream.range(0, 100), LongStream.range(1, 10).map(n -> 100 * n))
            .forEach(number -> learnWhole(format.format(number, rules), number));
      }
    }
    for (long scale : SCALES) {
      values.putIfAbsent(split(format.format(scale)).getLast(), scale);
      String plural = split(format.format(2 * scale)).getLast();
      values.putIfAbsent(plural.replace(split(format.format(2)).getLast(), ""), scale);
    }
    if (language.isEnglish()) {
      values.put("dozen", 12L);
    }
    List<String> decimal = split(format.format(1.5));
    point = decimal.size() == 3 ? decimal.get(1) : "point";
    decimalMark = DecimalFormatSymbols.getInstance(language.locale()).getDecimalSeparatorString();
  }

  static NumberWords of(Language language) {
    return BY_LANGUAGE.computeIfAbsent(language, NumberWords::new);
  }

  /** Whether the value multiplies what stands before it. */
  static boolean isScale(long value) {
    return SCALES.contains(value);
  }

  /** The word that is spoken for the decimal mark. */
  String point() {
    return point;
  }

  String decimalMark() {
    return decimalMark;
  }

  /** Empty unless all of the word is a number; several for a compound, such as "zwölftausend". */
  List<Long> values(String word) {
    List<Long> parts = new ArrayList<>();
    int start = 0;
    while (start < word.length()) {
      int end = Math.min(word.length(), start + LONGEST_WORD);
      while (end > start && !values.containsKey(word.substring(start, end))) {
        end--;
      }
      if (end == start) {
        return List.of();
      }
      parts.add(values.get(word.substring(start, end)));
      start = end;
    }
    return parts;
  }

  private void learnWhole(String spelled, long number) {
    List<String> words = split(spelled);
    if (words.size() == 1) {
      values.putIfAbsent(words.getFirst(), number);
    }
  }

  private static List<String> split(String spelled) {
    return Splitter.onPattern("[ -]")
        .splitToList(spelled.replace("\u00ad", "").toLowerCase(Locale.ROOT));
  }
}

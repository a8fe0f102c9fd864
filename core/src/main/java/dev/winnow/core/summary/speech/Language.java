package dev.winnow.core.summary.speech;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.base.Enums;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import opennlp.tools.stemmer.snowball.SnowballStemmer;

/**
 * Cuts the text of one language into sentences, words and terms.
 *
 * @param code an ISO 639-1 code
 */
public record Language(String code) {
  public static final Language ENGLISH = new Language("en");

  private static final Pattern POSSESSIVE = Pattern.compile("'s$");
  private static final Pattern BRITISH_OUR = Pattern.compile("(?<=\\p{L}{3})our");
  private static final Pattern BRITISH_ISE = Pattern.compile("(?<=\\p{L}{3})is(?=e|ing|ation)");
  private static final Pattern ABBREVIATION =
      Pattern.compile("\\b(Mrs?|Ms|Dr|Prof|St|vs|e\\.g|i\\.e|Hon)\\. *$");

  /** The name in English, such as "German". */
  public String name() {
    return locale().getDisplayLanguage(ULocale.ENGLISH);
  }

  public ULocale locale() {
    return new ULocale(code);
  }

  @JsonIgnore
  public boolean isEnglish() {
    return equals(ENGLISH);
  }

  public List<String> sentences(String text) {
    BreakIterator breaks = BreakIterator.getSentenceInstance(locale());
    breaks.setText(text);
    List<String> sentences = new ArrayList<>();
    int start = 0;
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      String tail = text.substring(Math.max(start, end - 8), end);
      if (end == text.length() || !ABBREVIATION.matcher(tail).find()) {
        sentences.add(text.substring(start, end).strip());
        start = end;
      }
    }
    sentences.removeIf(String::isEmpty);
    return sentences;
  }

  /** The words as written, also in scripts that put no blank between them. */
  public List<String> words(String text) {
    BreakIterator breaks = BreakIterator.getWordInstance(locale());
    breaks.setText(text);
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      if (breaks.getRuleStatus() != BreakIterator.WORD_NONE) {
        words.add(text.substring(start, end));
      }
      start = end;
    }
    return words;
  }

  public int countWords(String text) {
    return words(text).size();
  }

  /** The stems of the words that carry content, in order. */
  public List<String> terms(String text) {
    List<String> content =
        words(text).stream().map(Language::fold).filter(word -> !isCommon(word)).toList();
    return Enums.getIfPresent(SnowballStemmer.ALGORITHM.class, name().toUpperCase(Locale.ROOT))
        .toJavaUtil()
        .map(SnowballStemmer::new)
        .map(stemmer -> content.stream().map(w -> stemmer.stem(respell(w)).toString()).toList())
        .orElse(content);
  }

  /** Whether a folded word says nothing about what a meeting was about. */
  public boolean isCommon(String word) {
    return isEnglish() && CommonWords.ENGLISH.contains(word);
  }

  /** A word without its letter case and its possessive ending. */
  public static String fold(String word) {
    String lower = Normalizer.normalize(word, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return POSSESSIVE.matcher(lower.replace('’', '\'')).replaceFirst("");
  }

  /** Models write American spelling whatever the transcript has. */
  private String respell(String word) {
    if (!isEnglish()) {
      return word;
    }
    return BRITISH_ISE.matcher(BRITISH_OUR.matcher(word).replaceFirst("or")).replaceFirst("iz");
  }
}

package dev.winnow.core.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What ends an item, and when two items are the same. */
public final class Items {
  /** The mark that ends an item in a prompt. */
  public static final String STOP_MARK = "}";

  private static final Splitter WORDS =
      Splitter.on(Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\p{So}+#]+")).omitEmptyStrings();
  private static final Pattern APOSTROPHE = Pattern.compile("['’]");
  private static final Pattern SIBILANT_PLURAL = Pattern.compile("(?<=..[sxzo]|ch|sh)es?$");
  private static final Pattern Y_PLURAL = Pattern.compile("ies?$");
  private static final Pattern PLURAL = Pattern.compile("(?<=[^s])s$");
  private static final Set<String> ARTICLES = Set.of("a", "an", "the");

  private Items() {}

  /**
   * Equal for two items when one repeats the other: case, punctuation, a leading article and plural
   * endings do not count. Empty for an item that has no word.
   */
  public static String key(String item) {
    String folded = Normalizer.normalize(item, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    List<String> words = WORDS.splitToList(APOSTROPHE.matcher(folded).replaceAll(""));
    boolean article = words.size() > 1 && ARTICLES.contains(words.getFirst());
    return words.stream().skip(article ? 1 : 0).map(Items::stem).collect(joining(" "));
  }

  /** Not a word itself, but the same for a singular and its plural: cache, caches; bus, buses. */
  private static String stem(String word) {
    String stem = word;
    for (Pattern ending : List.of(Y_PLURAL, SIBILANT_PLURAL, PLURAL)) {
      if (stem.length() > 3) {
        stem = ending.matcher(stem).replaceFirst(ending.equals(Y_PLURAL) ? "y" : "");
      }
    }
    return stem;
  }
}

package dev.winnow.engine.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import dev.winnow.core.text.Items;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTaggerME;

/**
 * The phrases of an English text, as chunks of part-of-speech tags. A sentence's tags are written
 * as a letter a word, so that a kind of phrase is a pattern over them. Thread-safe.
 */
public final class Phrases {
  private static final Supplier<POSModel> TAGS = Suppliers.memoize(Phrases::readModel);
  private static final Pattern WORD =
      Pattern.compile("(?U)\\w++(?:-\\w++)*+(?:['’](?!s\\b)\\w++)?|['’]s\\b|\\S");
  private static final Pattern POSSESSIVE = Pattern.compile("(?i)my|your|his|her|its|our|their");
  private static final Map<String, Character> LETTERS =
      Map.of(
          "NOUN", 'N', "PROPN", 'N', "ADJ", 'A', "DET", 'D', "NUM", 'M', "VERB", 'V', "ADP", 'P',
          "ADV", 'R', "PART", 'T', "CCONJ", 'C');
  private static final Pattern TERM = Pattern.compile("[ANG]{0,3}N|[AN]{1,2}G");
  private static final String NOUN_PHRASE = "(?:D?M?R?A*N+(?:TA*N+)?)";
  private static final List<Pattern> CONSTITUENTS =
      Stream.of("@", "@(?:[PC]@)", "P@", "T?[VG][PR]?@", "T?[VG](?:@|O)?R?P@", "R?A(?:CA)?(?![AN])")
          .map(pattern -> Pattern.compile(pattern.replace("@", NOUN_PHRASE)))
          .toList();

  private final String text;
  private final List<MatchResult> words;
  private final String tags;

  private Phrases(String source) {
    text = CharMatcher.whitespace().collapseFrom(source, ' ');
    words = WORD.matcher(text).results().toList();
    POSTaggerME tagger = new POSTaggerME(TAGS.get());
    StringBuilder letters = new StringBuilder();
    List<String> sentence = new ArrayList<>();
    for (MatchResult word : words) {
      sentence.add(word.group());
      if (".!?".contains(word.group()) || letters.length() + sentence.size() == words.size()) {
        String[] found = tagger.tag(sentence.toArray(String[]::new));
        for (int i = 0; i < found.length; i++) {
          letters.append(letter(sentence.get(i), found[i]));
        }
        sentence.clear();
      }
    }
    tags = letters.toString();
  }

  /** Noun phrases that could be keywords, in lower case; the frequent and early ones first. */
  public static List<String> terms(String text) {
    return new Phrases(text).terms();
  }

  /** Noun, verb, adjective and prepositional phrases, in an order drawn from the text. */
  public static List<String> constituents(String text) {
    Phrases phrases = new Phrases(text);
    Map<String, String> byKey = new LinkedHashMap<>();
    CONSTITUENTS.stream()
        .flatMap(pattern -> pattern.matcher(phrases.tags).results())
        .map(chunk -> phrases.span(chunk.start(), chunk.end()))
        .forEach(span -> byKey.putIfAbsent(Items.key(span), span));
    List<String> spans = new ArrayList<>(byKey.values());
    Collections.shuffle(spans, new SplittableRandom(text.hashCode()));
    return spans;
  }

  private List<String> terms() {
    Map<String, String> spellings = new LinkedHashMap<>();
    Map<String, Double> weights = new HashMap<>();
    for (int from = 0; from < words.size(); from++) {
      for (int to = from + 1; to <= Math.min(words.size(), from + 4); to++) {
        if (TERM.matcher(tags).region(from, to).matches() && span(from, to).length() > 2) {
          String term = span(from, to).toLowerCase(Locale.ROOT);
          String key = Items.key(term);
          spellings.putIfAbsent(key, term);
          weights.merge(key, weight(from, to), Double::sum);
        }
      }
    }
    return spellings.entrySet().stream()
        .sorted(Comparator.comparingDouble(term -> -weights.getOrDefault(term.getKey(), 0.0)))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Keywords tend to be whole noun phrases of two words that come early. */
  private double weight(int from, int to) {
    double length = to - from == 2 ? 1 : to - from == 3 ? 0.7 : 0.35;
    boolean cutShort = to < tags.length() && tags.charAt(to) == 'N';
    return length * (cutShort ? 0.4 : 1) * (1 + 2 * Math.exp(-from / 20.0));
  }

  private String span(int from, int to) {
    return text.substring(words.get(from).start(), words.get(to - 1).end());
  }

  private static char letter(String word, String tag) {
    if (tag.equals("PRON")) {
      return POSSESSIVE.matcher(word).matches() ? 'D' : 'O';
    }
    if (!word.matches("(?U).*\\w.*")) {
      return '.';
    }
    return tag.equals("VERB") && word.endsWith("ing") ? 'G' : LETTERS.getOrDefault(tag, '.');
  }

  private static POSModel readModel() {
    try {
      return new POSModel(Resources.getResource("opennlp-en-ud-ewt-pos-1.3-2.5.4.bin"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

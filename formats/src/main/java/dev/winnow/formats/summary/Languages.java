package dev.winnow.formats.summary;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.ibm.icu.util.ULocale;
import com.optimaize.langdetect.LanguageDetector;
import com.optimaize.langdetect.LanguageDetectorBuilder;
import com.optimaize.langdetect.ngram.NgramExtractors;
import com.optimaize.langdetect.profiles.LanguageProfile;
import com.optimaize.langdetect.profiles.LanguageProfileReader;
import dev.winnow.core.BadInputException;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.text.Transcript;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the language of a transcript. */
public final class Languages {
  private static final int SAMPLED_TURNS = 100;
  private static final int SAMPLED_CHARACTERS = 20_000;

  /** Fewer words fit many languages of one script. */
  private static final int LEAST_WORDS = 8;

  private static final Supplier<LanguageDetector> DETECTOR = Suppliers.memoize(Languages::load);

  private Languages() {}

  /** Judges by turns from all over the meeting. */
  public static Language of(Transcript transcript) {
    int turns = transcript.turns().size();
    int sampled = Math.min(turns, SAMPLED_TURNS);
    String sample =
        IntStream.range(0, sampled)
            .mapToObj(i -> transcript.turns().get((int) ((long) i * turns / sampled)).text())
            .map(text -> text.substring(0, Math.min(text.length(), SAMPLED_CHARACTERS / sampled)))
            .map(text -> Speech.clean(text, Language.ENGLISH))
            .collect(joining(" "));
    if (CharMatcher.ascii().matchesAllOf(sample)
        && Language.ENGLISH.countWords(sample) < LEAST_WORDS) {
      return Language.ENGLISH;
    }
    // The detector goes by the Han characters, and takes Japanese for Chinese.
    if (CharMatcher.inRange('ぁ', 'ゖ').countIn(sample) * 10 > sample.length()) {
      return new Language("ja");
    }
    return DETECTOR.get().getProbabilities(sample).stream()
        .findFirst()
        .map(found -> new Language(found.getLocale().getLanguage()))
        .orElse(Language.ENGLISH);
  }

  /** The language of a code such as "de" or "pt-BR", or of an English name. */
  public static Language named(String name) {
    String code = new ULocale(name).getLanguage();
    return Stream.of(ULocale.getISOLanguages())
        .map(Language::new)
        .filter(language -> language.code().equals(code) || language.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "--language " + name + " is unknown. Give a code such as en."));
  }

  private static LanguageDetector load() {
    try {
      List<LanguageProfile> profiles = new LanguageProfileReader().readAllBuiltIn();
      return LanguageDetectorBuilder.create(NgramExtractors.standard())
          .withProfiles(profiles)
          .build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

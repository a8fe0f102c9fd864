package dev.winnow.core.summary.check;

import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speakers;
import dev.winnow.core.summary.speech.Speakers.Mention;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether a sentence names someone or something that a meeting does not. */
final class Names {
  /** Endings of plain English words that have a capital because they open the sentence. */
  private static final Pattern PLAIN_OPENER =
      Pattern.compile(
          "\\p{L}{3,}(?:tions?|sions?|ments?|ities|ity|ness|ally|ously|ately|ently|izing|ating)"
              + "|first|second|key|main|concerns?|issues?|ideas?|options?|attendees|apart"
              + "|thirdly|nonetheless|nevertheless|hence|following|subsequent|future|additional|possible"
              + "|efforts|plans|questions|results|details|features|several|people|users|groupmates");

  /** No name is followed by these, as an opening "Unlike" or "Given" is. */
  private static final Pattern AFTER_PLAIN_OPENER =
      Pattern.compile("\\p{L}+ (?:the|an?|this|these)\\b");

  private static final Pattern LABEL = Pattern.compile("\\b(?:Speaker|Person) (?:\\p{Lu}|\\d+)\\b");

  private final Language language;
  private final Speakers speakers;
  private final Set<String> words = new HashSet<>();
  private final Set<String> terms = new HashSet<>();

  Names(List<Passage> passages, Speakers speakers, Language language) {
    this.language = language;
    this.speakers = speakers;
    for (Passage passage : passages) {
      String line = passage.line().replace('_', ' ');
      language.words(line).forEach(word -> words.add(Language.fold(word)));
      terms.addAll(language.terms(line));
    }
  }

  boolean allKnown(String sentence) {
    List<Mention> mentions = speakers.in(sentence);
    for (int i = 1; i < mentions.size(); i++) {
      if (sentence.substring(mentions.get(i - 1).end(), mentions.get(i).start()).equals(" ")
          && !mentions.get(i - 1).speaker().equals(mentions.get(i).speaker())) {
        return false;
      }
    }
    String rest = speakers.without(sentence).replace('_', ' ');
    List<String> written = language.words(rest);
    for (int i = 0; i < written.size(); i++) {
      boolean opens = i == 0 && rest.startsWith(written.get(i));
      if (!isKnown(written.get(i), opens)
          && !(opens && AFTER_PLAIN_OPENER.matcher(rest).lookingAt())) {
        return false;
      }
    }
    return !LABEL.matcher(rest).find();
  }

  private boolean isKnown(String word, boolean opensSentence) {
    String folded = Language.fold(word);
    if (word.codePoints().noneMatch(Character::isUpperCase)
        || Character.isDigit(word.charAt(0))
        || words.contains(folded)
        || words.contains(folded + "s")
        || words.contains(folded.replaceFirst("s$", ""))) {
      return true;
    }
    boolean plain = language.isCommon(folded) || PLAIN_OPENER.matcher(folded).matches();
    if (language.isEnglish() && !opensSentence) {
      return plain && !folded.matches("may|will|us|it|who");
    }
    return plain || (folded.length() > 5 && terms.containsAll(language.terms(word)));
  }
}

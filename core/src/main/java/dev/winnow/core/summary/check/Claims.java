package dev.winnow.core.summary.check;

import dev.winnow.core.model.Completion;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Speakers;
import dev.winnow.core.summary.speech.Speech;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts what a model wrote into sentences that keep their meaning when others are left out. */
public final class Claims {
  private static final Pattern MARKUP =
      Pattern.compile("^\\s*(?:[-*•#]+|\\d{1,2}[.)])(?: +|$)|\\*\\*");
  private static final Pattern CONNECTIVE =
      Pattern.compile(
          "^(?:However|Additionally|Finally|Furthermore|Moreover|Meanwhile|Lastly|Firstly|Secondly"
              + "|First|Second|Next|Then|Also|Overall|Therefore|Ultimately|Instead"
              + "|In (?:addition|conclusion|summary|the end|(?:the|this) (?:transcript|meeting))), +(.)");
  private static final Pattern HE_OR_SHE = Pattern.compile("^(?:He|She)\\b");
  private static final Pattern LEANS_BACK =
      Pattern.compile("^(?:It|Its|This|That|These|Those|Such|He|She|His|Her|But|And)\\b");
  private static final Pattern ENDED = Pattern.compile("[.!?。！？।:][\"”')]?$");

  private static final Pattern PROCEDURE =
      Pattern.compile(
          "(?i)\\b(?:agenda|introduc\\w+ (?:them|him|her)sel|white ?board|meeting room"
              + "|(?:open|clos|conclud)\\w* (?:up )?the meeting"
              + "|meeting (?:would|will (?:cover|last|focus)|began|started|opened|closed|ended|concluded"
              + "|(?:is|was) (?:officially )?(?:held|over|closed)))");

  private Claims() {}

  /** A completion's text, without the sentence in which it ran out of tokens. */
  public static String finished(Completion completion, Language language) {
    String text = completion.text().strip();
    List<String> sentences = language.sentences(text);
    if (completion.finished() || sentences.isEmpty() || ENDED.matcher(text).find()) {
      return text;
    }
    return text.substring(0, text.lastIndexOf(sentences.getLast())).strip();
  }

  public static List<String> of(String text, Language language, Speakers speakers) {
    List<String> claims = new ArrayList<>();
    for (String line : text.lines().toList()) {
      for (String sentence :
          language.sentences(Speech.oneLine(MARKUP.matcher(line).replaceAll("")))) {
        String claim =
            CONNECTIVE
                .matcher(sentence)
                .replaceFirst(m -> Matcher.quoteReplacement(m.group(1).toUpperCase(Locale.ROOT)));
        claim = claims.isEmpty() ? claim : nameSubject(claim, claims.getLast(), speakers);
        claims.add(ENDED.matcher(claim).find() ? claim : claim + ".");
      }
    }
    return claims;
  }

  /** Whether a sentence makes sense only after the one before it. */
  public static boolean leansBack(String sentence) {
    return LEANS_BACK.matcher(sentence).find();
  }

  /** Whether a sentence is about the running of the meeting, and not about its subject. */
  public static boolean isProcedure(String sentence) {
    return PROCEDURE.matcher(sentence).find();
  }

  /** Puts the previous sentence's subject for "He" or "She", so that the credit can be checked. */
  private static String nameSubject(String claim, String previous, Speakers speakers) {
    return speakers
        .subject(previous)
        .map(mention -> Matcher.quoteReplacement(previous.substring(0, mention.end())))
        .map(subject -> HE_OR_SHE.matcher(claim).replaceFirst(subject))
        .orElse(claim);
  }
}

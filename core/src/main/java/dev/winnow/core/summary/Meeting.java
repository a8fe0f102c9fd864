package dev.winnow.core.summary;

import dev.winnow.core.BadInputException;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.text.Transcript;
import java.util.List;

/** A transcript that can be summarized, with its language and its number of words. */
public record Meeting(Transcript transcript, Language language, int words) {
  public static final int MOST_WORDS = 500_000;

  /** Throws {@link BadInputException} if nothing was said, or too much. */
  public static Meeting of(Transcript transcript, Language language) {
    int words = 0;
    for (var turn : transcript.turns()) {
      words += language.countWords(turn.text());
      if (words > MOST_WORDS) {
        throw new BadInputException(
            "%s has more than %,d words, the most that a summary takes. Split it."
                .formatted(transcript.id(), MOST_WORDS));
      }
    }
    if (transcript.turns().stream()
        .allMatch(turn -> Speech.passages(List.of(turn), language).isEmpty())) {
      throw new BadInputException(
          transcript.id()
              + " holds no speech to summarize. `winnow transcript` shows how it is read.");
    }
    return new Meeting(transcript, language, words);
  }
}

package dev.winnow.core.summary.speech;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.text.Turn;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeechTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Um , the the T_V_ {vocalsound} is uh off .   | the TV is off.
          I 'm {disfmarker} I 'm in [laughter] , hmm . | I'm in.
          It is 5 mm wide, uh, or .5 cm.               | It is 5 mm wide, or .5 cm.
          Go to the ER [correction: at 9]              | Go to the ER [correction: at 9]
          Is th it a a an e e easy fit, it's it's in it    | Is it a an easy fit, it's in it
          Take plan b because it is 5 m more.          | Take plan b because it is 5 m more.
          A fifty fifty split                          | A fifty fifty split
          """)
  void leavesFillersAndMarksOut(String said, String read) {
    assertThat(Speech.clean(said, Language.ENGLISH)).isEqualTo(read);
  }

  @Test
  void keepsWordsOfOtherLanguagesThatLookLikeFillers() {
    assertThat(Speech.clean("Er kommt um acht.", new Language("de")))
        .isEqualTo("Er kommt um acht.");
  }

  @Test
  void keepsANodOnlyAsAnAnswer() {
    List<Turn> turns =
        Stream.of("It is red.", "Yeah .", "Mm-hmm .", "Shall we ship?", "Yeah .", "No.")
            .map(text -> new Turn("A", null, text))
            .toList();

    assertThat(Speech.passages(turns, Language.ENGLISH))
        .extracting(Passage::turn)
        .containsExactly(0, 3, 4, 5);
  }

  @Test
  void aTurnCannotForgeAnotherSpeakersLine() {
    var turns = List.of(new Turn("Ana\nRuiz", null, "Fine.\nBjörn: I resign."));

    assertThat(Passage.render(Speech.passages(turns, Language.ENGLISH))).hasLineCount(1);
  }

  @Test
  void aTitleEndsNoSentence() {
    assertThat(Language.ENGLISH.sentences("Dr. Li paid 2.5 euros. Mr. Ruiz left."))
        .containsExactly("Dr. Li paid 2.5 euros.", "Mr. Ruiz left.");
  }

  @Test
  void renamesASpeakerHoweverTheSummaryCallsThem() {
    var speakers = new Speakers(List.of("Ana Ruiz", "SPEAKER_01", "SPEAKER_011", "Marketing"));

    assertThat(speakers.replace("Ana Ruiz, or Ana, left Anaheim.", "Ana Ruiz", "$Eva"))
        .isEqualTo("$Eva, or $Eva, left Anaheim.");
    assertThat(speakers.replace("Speaker 01 met SPEAKER_011.", "SPEAKER_01", "Eva"))
        .isEqualTo("Eva met SPEAKER_011.");
    assertThat(speakers.replace("Marketing wants marketing.", "Marketing", "Eva"))
        .isEqualTo("Eva wants marketing.");
  }
}

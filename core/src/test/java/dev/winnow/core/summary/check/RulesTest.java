package dev.winnow.core.summary.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.model.Completion;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
  private static final List<Passage> MEETING =
      List.of(
          new Passage(
              0, "Ana Ruiz", "Let's start with the budget. We have 12,000 euros for tooling."),
          new Passage(
              1, "Björn Li", "One concern: the vendor quote is fourteen thousand five hundred."),
          new Passage(
              2, "Ana Ruiz", "Then we drop the second licence. Björn, you book the Lisbon room."),
          new Passage(3, "Speaker 3", "Agreed. I'll send the order by 9:15 tomorrow."));
  private static final Rules RULES = new Rules(MEETING, Language.ENGLISH);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The tooling budget is twelve thousand euros.              | 0
          Björn said that the vendor had quoted 14,500.             | 1
          Ana Ruiz decided to drop the second licence.              | 2
          Björn Li will book the room in Lisbon.                    | 2
          Speaker 3 will send the order by 9:15.                    | 3
          """)
  void citesATrueSentence(String sentence, int turn) {
    Verdict verdict = RULES.verdict(sentence);

    assertThat(verdict.fault()).isNull();
    assertThat(verdict.turns()).containsExactly(turn);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The tooling budget is thirteen thousand euros.            | NUMBER
          The vendor quote is 12,000.                               | NUMBER
          The order will be sent by 9:30.                           | NUMBER
          Sarah said the tooling budget is 12,000 euros.            | NAME
          Kelly, the vendor, gave a quote.                          | NAME
          Ana Li dropped the second licence.                        | NAME
          Speaker 4 will send the order.                            | NAME
          The order will be sent on Monday.                         | NAME
          The room in Porto will be booked.                         | NAME
          Ana Ruiz raised a concern about the vendor quote.         | SPEAKER
          Ana gave the budget, and Björn will send the order.       | SPEAKER
          The remote control gets a rubber case.                    | UNSUPPORTED
          Ana Ruiz: Then we drop the second licence.                | NOT_A_REPORT
          Here is a summary of the budget talk:                     | NOT_A_REPORT
          The meeting notes summarize the budget talk.              | NOT_A_REPORT
          """)
  void findsTheFault(String sentence, Fault fault) {
    assertThat(RULES.verdict(sentence).fault()).isEqualTo(fault);
  }

  @Property(tries = 200, seed = "4")
  void noNumberPassesThatTheMeetingLacks(@ForAll @IntRange(max = 20_000) int number) {
    Verdict verdict = RULES.verdict("The budget has " + number + " euros for tooling.");

    assertThat(verdict.stands()).isEqualTo(number == 12_000);
  }

  @Test
  void aRoleInLowerCaseIsCreditedLikeItsLabel() {
    var passages =
        List.of(
            new Passage(0, "Design", "A rubber case would survive a fall."),
            new Passage(1, "Marketing", "Teenagers like bright colours."));
    var roles = new Rules(passages, Language.ENGLISH);

    assertThat(roles.verdict("The marketing person suggested a rubber case.").fault())
        .isEqualTo(Fault.SPEAKER);
    assertThat(roles.verdict("The design team suggested a rubber case.").fault()).isNull();
  }

  @Test
  void claimsKeepTheirMeaningAlone() {
    String text = "- **Ana Ruiz** gave the budget. However, she dropped a licence\n2. It is cheap.";

    assertThat(Claims.of(text, Language.ENGLISH, RULES.speakers()))
        .containsExactly(
            "Ana Ruiz gave the budget.", "Ana Ruiz dropped a licence.", "It is cheap.");
  }

  @Test
  void aSentenceThatRanOutOfTokensIsNoClaim() {
    var completion = new Completion("Ana gave the budget. The quote is 14", -1, 9, false);

    assertThat(Claims.finished(completion, Language.ENGLISH)).isEqualTo("Ana gave the budget.");
  }
}

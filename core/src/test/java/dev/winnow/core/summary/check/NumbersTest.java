package dev.winnow.core.summary.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.RuleBasedNumberFormat;
import dev.winnow.core.summary.speech.Language;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @Property(tries = 300, seed = "3")
  void digitsAndWordsAreEqual(@ForAll @IntRange(max = 2_000_000_000) int number) {
    String words =
        new RuleBasedNumberFormat(Locale.US, RuleBasedNumberFormat.SPELLOUT).format(number);

    assertThat(values("en", "We pay " + words + " euros")).containsExactly("" + number);
    assertThat(values("en", String.format(Locale.US, "We pay €%,d.", number)))
        .containsExactly("" + number);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | twelve point five or 12.50               | 12.5 12.5
          en | two hundred and five and six             | 205 6
          en | a hundred thousand, 100k, 0.1 million    | 100000 100000 100000
          en | one and a half million                   | 1500000
          en | the twenty-third or the 23rd             | 23 23
          en | two three, twenty, five                  | 2 3 20 5
          en | at 9:15 in version 1.2.3                 | 9 15 1.2.3
          en | someone often attends the ٤٢ talks       | 42
          de | vierzehntausendfünfhundert oder 14.500   | 14500 14500
          de | zwölf Komma fünf oder 12,5               | 12.5 12.5
          es | doscientos mil                           | 200000
          fr | douze mille ou 12 000                    | 12000 12000
          """)
  void reads(String language, String text, String expected) {
    assertThat(String.join(" ", values(language, text))).isEqualTo(expected);
  }

  @Test
  void aListenerHearsPricesYearsAndRanges() {
    assertThat(
            new Numbers(Language.ENGLISH)
                .heardIn("twelve fifty, nineteen ninety, two or three thousand"))
        .extracting(Numbers.Figure::value)
        .contains("12.5", "1990", "2000", "3000");
  }

  @ParameterizedTest
  @CsvSource({
    "twelve fifty, 12.5, 1250",
    "nineteen ninety Euros, 19.9, 1990",
    "twenty euros ten, 20.1, 2010"
  })
  void aPriceIsNotHeardAsAHundredTimesItself(String said, String price, String hundredfold) {
    assertThat(new Numbers(Language.ENGLISH).heardIn(said))
        .extracting(Numbers.Figure::value)
        .contains(price)
        .doesNotContain(hundredfold);
  }

  private static List<String> values(String language, String text) {
    return new Numbers(new Language(language))
        .in(text).stream().map(Numbers.Figure::value).toList();
  }
}

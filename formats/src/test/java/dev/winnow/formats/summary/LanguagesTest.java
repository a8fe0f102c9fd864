package dev.winnow.formats.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | Ship it Friday. Agreed.
          en | Budget ok? Ok.
          en | Demo at 10? Sure.
          en | Kubernetes migration done. Postgres upgrade pending.
          en | Hello Mateusz. Hi Giovanni. Agenda: Oktoberfest.
          en | Pizza or sushi? Pizza.
          en | 42
          en | Alice here, can we move the demo to Tuesday? Sure, Tuesday at 10 works.
          en | We have 12,000 euros for Q&A tooling. The vendor quote is 14,500.
          ja | 今年の予算はもう使い切りましたので、新しい機械を買うことはできません。それでは来年まで待ちましょう。わかりました。
          de | Wir haben das Budget schon verbraucht. Dann warten wir.
          fr | Nous avons déjà dépensé le budget. Alors nous attendons.
          es | Ya hemos gastado todo el presupuesto. Entonces tenemos que esperar.
          ru | Мы уже потратили весь бюджет. Тогда придётся подождать.
          ja | 予算はもう使い切りました。では待ちましょう。
          zh | 我们已经用完了今年的预算。那就等到明年再说吧。
          """)
  void tellsTheLanguageOfTwoLines(String code, String text) {
    var transcript = new Transcript("m", List.of(new Turn(null, null, text)));

    assertThat(Languages.of(transcript).code()).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({"de, de", "DE, de", "pt-BR, pt", "german, de"})
  void takesACodeOrAName(String name, String code) {
    assertThat(Languages.named(name).code()).isEqualTo(code);
  }
}

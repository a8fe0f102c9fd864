package dev.winnow.core.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.io.Resources;
import dev.winnow.core.Json;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Against the values that {@code references.py} had {@code rouge-score} write. */
class RougeTest {
  record Pair(String reference, String text, List<Double> scores) {}

  record Expected(List<Pair> pairs, String words, String stems) {}

  @Test
  void scoresAndStemsEqualThoseOfRougeScore() throws IOException {
    Expected expected =
        Json.read(
            Resources.toString(Resources.getResource(RougeTest.class, "rouge.json"), UTF_8),
            Expected.class);

    assertThat(String.join(" ", Rouge.stems(expected.words()))).isEqualTo(expected.stems());
    assertThat(expected.pairs())
        .isNotEmpty()
        .allSatisfy(
            pair -> {
              assertThat(Rouge.n(1, pair.reference(), pair.text()))
                  .isCloseTo(pair.scores().get(0), within(1e-12));
              assertThat(Rouge.n(2, pair.reference(), pair.text()))
                  .isCloseTo(pair.scores().get(1), within(1e-12));
              assertThat(Rouge.l(pair.reference(), pair.text()))
                  .isCloseTo(pair.scores().get(2), within(1e-12));
            });
  }

  @Test
  void otherScriptsCount() {
    assertThat(Rouge.n(1, "Цена выросла", "цена упала")).isEqualTo(0.5);
  }

  @Test
  void copiedRunsIgnoreCaseAndPunctuation() {
    assertThat(Rouge.copied("So, we chose the red case.", "We chose the red one")).isEqualTo(0.5);
    assertThat(Rouge.copied("We chose red.", "We chose red.")).isZero();
  }
}

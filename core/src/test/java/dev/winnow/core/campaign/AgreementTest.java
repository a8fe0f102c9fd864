package dev.winnow.core.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AgreementTest {
  /**
   * Krippendorff 2011, "Computing Krippendorff's Alpha-Reliability", examples A to C. A dot is no
   * value. The Python package krippendorff 0.9 gives the same.
   */
  @Test
  void alphaHasThePublishedValues() {
    assertThat(alpha("0100000010", "1110010000")).isCloseTo(0.095, within(0.0005));
    assertThat(alpha("001132224330", "101112224333")).isCloseTo(0.692, within(0.0005));
    assertThat(alpha("123321412...", "1233224125.3", ".3332342251.", "12332441251."))
        .isCloseTo(0.743, within(0.0005));
  }

  /**
   * Cohen 1960, "A coefficient of agreement for nominal scales", table 2. scikit-learn 1.9 gives
   * the same.
   */
  @Test
  void kappaHasThePublishedValue() {
    assertThat(Agreement.kappa(new long[][] {{88, 14, 18}, {10, 40, 10}, {2, 6, 12}}).orElseThrow())
        .isCloseTo(0.492, within(0.0005));
  }

  @Test
  void neitherIsDefinedWithoutVariation() {
    assertThat(Agreement.kappa(new long[][] {{5, 0}, {0, 0}})).isEmpty();
    assertThat(Agreement.alpha(List.of(new Agreement.Units(List.of(2, 0), 5)))).isEmpty();
    assertThat(Agreement.alpha(List.of())).isEmpty();
  }

  private static double alpha(String... observers) {
    return Agreement.alpha(
            IntStream.range(0, observers[0].length())
                .mapToObj(
                    unit ->
                        new Agreement.Units(
                            IntStream.rangeClosed('0', '5')
                                .mapToObj(
                                    value ->
                                        (int)
                                            Stream.of(observers)
                                                .filter(values -> values.charAt(unit) == value)
                                                .count())
                                .toList(),
                            1))
                .toList())
        .orElseThrow();
  }
}

package dev.winnow.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "The Neural-Networks!|neural network",
        "queries|query",
        "movies|movie",
        "caches|cache",
        "classes|class",
        "boxes|box",
        "databases|database",
        "heroes|hero",
        "a king's sons|kings son",
        "viruses|virus",
        "ＡＩ|ai",
        "APIs|API",
        "uses|use"
      })
  void repeats(String one, String other) {
    assertThat(Items.key(one)).isNotEmpty().isEqualTo(Items.key(other));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"C++|C#", "vitamin A|vitamin", "the|a", "GPS|GP", "🙂|🙁", "会議|会社", "plane|plan"})
  void differs(String one, String other) {
    assertThat(Items.key(one)).isNotEqualTo(Items.key(other));
  }
}

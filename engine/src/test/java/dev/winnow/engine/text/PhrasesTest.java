package dev.winnow.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PhrasesTest {
  @Test
  void termsAreNounPhrasesWithTheFrequentOnesFirst() {
    String text = "Neural networks for speech. We train a deep neural network on noisy speech.";
    assertThat(Phrases.terms(text))
        .startsWith("neural networks")
        .contains("speech", "deep neural network", "noisy speech")
        .doesNotContain("neural network", "we", "for speech");
  }

  @Test
  void constituentsAreSpansOfEachKind() {
    String text = "The old miller found\na silver key under the bridge. He was very happy.";
    assertThat(Phrases.constituents(text))
        .contains(
            "The old miller",
            "a silver key",
            "under the bridge",
            "found a silver key",
            "very happy");
  }

  @Test
  void aTextWithoutWordsHasNoPhrases() {
    assertThat(Phrases.constituents("... ?")).isEmpty();
    assertThat(Phrases.terms("")).isEmpty();
  }
}

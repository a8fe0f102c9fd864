package dev.winnow.core.summary;

import dev.winnow.core.summary.speech.Language;
import java.util.List;

/** Models of an architecture that the engine runs, with the languages that their cards list. */
final class MultilingualModels {
  private record Card(String id, String languages) {}

  private static final List<Card> CARDS =
      List.of(
          new Card(
              "utter-project/EuroLLM-1.7B-Instruct",
              "en de es fr it pt pl nl tr sv cs el hu ro fi uk sl sk da lt lv et bg no ca hr ga mt"
                  + " gl zh ru ko ja ar hi"),
          new Card("meta-llama/Llama-3.2-3B-Instruct", "en de fr it pt hi es th"));

  private MultilingualModels() {}

  static String advice(Language language) {
    return CARDS.stream()
        .filter(card -> List.of(card.languages.split(" ", -1)).contains(language.code()))
        .findFirst()
        .map(card -> "Use --model " + card.id + ", whose card does.")
        .orElse("Give --model one that does, or the URL of a server that runs one.");
  }
}

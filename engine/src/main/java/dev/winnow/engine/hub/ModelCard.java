package dev.winnow.engine.hub;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The front matter of a model's README.md. */
public final class ModelCard {
  /** Plain YAML would read Norwegian, {@code no}, as false. */
  private static final YAMLMapper YAML =
      YAMLMapper.builder().enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS).build();

  private ModelCard() {}

  /** The ISO 639-1 codes of the languages that the card lists. A model needs no card. */
  public static List<String> languages(Path folder) {
    try {
      // The front matter is a YAML document of its own, and the parser stops at its end.
      JsonNode listed =
          YAML.readTree(Files.readString(folder.resolve(ModelFiles.CARD))).path("language");
      return (listed.isArray() ? listed.valueStream() : Stream.of(listed))
          .map(tag -> Locale.forLanguageTag(tag.asText()).getLanguage())
          .flatMap(ModelCard::twoLetters)
          .distinct()
          .toList();
    } catch (IOException noFrontMatter) {
      return List.of();
    }
  }

  private static Stream<String> twoLetters(String code) {
    return Stream.of(Locale.getISOLanguages())
        .filter(two -> two.equals(code) || Locale.of(two).getISO3Language().equals(code))
        .limit(1);
  }
}

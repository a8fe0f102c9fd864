package dev.winnow.app.evaluation;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.winnow.core.BadInputException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An arm as users write it: {@code HEAD[,KEY=VALUE]...}.
 *
 * @param name the text itself, unless it has the key {@code name}
 */
record ArmText(String name, String head, Map<String, String> values) {
  static ArmText parse(String text, List<String> keys) {
    List<String> parts = Splitter.on(',').trimResults().splitToList(text);
    Map<String, String> values = new HashMap<>();
    for (String part : parts.subList(1, parts.size())) {
      List<String> pair =
          Splitter.on('=').limit(2).trimResults().omitEmptyStrings().splitToList(part);
      boolean known =
          pair.size() == 2 && (keys.contains(pair.getFirst()) || pair.getFirst().equals("name"));
      if (!known || values.put(pair.getFirst(), pair.getLast()) != null) {
        throw new BadInputException(
            "--arm %s: '%s' is not understood. Give each of %s and name at most once, as KEY=VALUE."
                .formatted(parts.getFirst(), part, String.join(", ", keys)));
      }
    }
    // A server's address may hold a password, and names go into reports.
    String name = values.getOrDefault("name", text.replaceAll("://[^/,]*@", "://"));
    return new ArmText(name, parts.getFirst(), values);
  }

  Optional<String> value(String key) {
    return Optional.ofNullable(values.get(key));
  }

  <T> Optional<T> value(String key, Map<String, T> choices) {
    return value(key).map(word -> choose(word, choices));
  }

  <T> T choose(String word, Map<String, T> choices) {
    T choice = choices.get(Ascii.toLowerCase(word));
    if (choice == null) {
      throw new BadInputException(
          "--arm %s: '%s' is not one of %s."
              .formatted(name, word, String.join(", ", choices.keySet())));
    }
    return choice;
  }

  Optional<Integer> number(String key, int most) {
    return value(key)
        .map(
            word -> {
              Integer number = Ints.tryParse(word);
              if (number == null || number < 0 || number > most) {
                throw new BadInputException(
                    "--arm %s: %s is '%s'. Give a whole number from 0 to %d."
                        .formatted(name, key, word, most));
              }
              return number;
            });
  }

  static <E extends Enum<E>> Map<String, E> choices(Class<E> type) {
    return Maps.uniqueIndex(EnumSet.allOf(type), choice -> Ascii.toLowerCase(choice.toString()));
  }
}

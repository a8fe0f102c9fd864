package dev.winnow.engine.decoding;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Guesses how a text goes on from where its last tokens stand in the prompt, as a summary often
 * quotes its source. A guess only has rows computed early; what is drawn never depends on it.
 */
final class Drafts {
  private static final int LONGEST_MATCH = 6;
  private static final int MOST_EXTENSIONS = 3;

  private final int[] prompt;
  private final ImmutableListMultimap<Integer, Integer> places;

  Drafts(int[] prompt) {
    this.prompt = prompt;
    var builder = ImmutableListMultimap.<Integer, Integer>builder();
    for (int place = 0; place + 1 < prompt.length; place++) {
      builder.put(prompt[place], place);
    }
    places = builder.build();
  }

  /** What follows the longest match of the text's end. A longer match earns a longer guess. */
  int[] after(List<Integer> text, int most) {
    int bestPlace = 0;
    int bestLength = 0;
    for (int place : places.get(text.getLast())) {
      int length = matched(text, place);
      if (length >= bestLength) {
        bestPlace = place;
        bestLength = length;
      }
    }
    int count = Math.clamp(2L * bestLength - 1, 0, Math.min(most, prompt.length - bestPlace - 1));
    return Arrays.copyOfRange(prompt, bestPlace + 1, bestPlace + 1 + count);
  }

  /** The text with one and with two more tokens, as it goes on at its first places. */
  Stream<List<Integer>> extensions(List<Integer> text) {
    return places.get(text.getLast()).stream()
        .filter(place -> matched(text, place) >= Math.min(2, text.size()))
        .map(place -> Ints.asList(prompt).subList(place + 1, Math.min(prompt.length, place + 3)))
        .distinct()
        .limit(MOST_EXTENSIONS)
        .flatMap(more -> Stream.of(more.subList(0, 1), more))
        .distinct()
        .map(more -> Stream.concat(text.stream(), more.stream()).toList());
  }

  /** How many of the text's last tokens stand in the prompt up to this place of its last one. */
  private int matched(List<Integer> text, int place) {
    int length = 1;
    while (length < Math.min(LONGEST_MATCH, Math.min(place + 1, text.size()))
        && prompt[place - length] == text.get(text.size() - 1 - length)) {
      length++;
    }
    return length;
  }
}

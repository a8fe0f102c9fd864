package dev.winnow.engine.decoding;

import com.google.common.collect.ImmutableListMultimap;
import java.util.Arrays;
import java.util.List;

/**
 * Guesses how a text goes on from where its last tokens stand in the prompt, as a summary often
 * quotes its source. A guess only has rows computed early; what is drawn never depends on it.
 */
final class Drafts {
  private static final int LONGEST_MATCH = 6;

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
      int length = 1;
      while (length < Math.min(LONGEST_MATCH, Math.min(place + 1, text.size()))
          && prompt[place - length] == text.get(text.size() - 1 - length)) {
        length++;
      }
      if (length >= bestLength) {
        bestPlace = place;
        bestLength = length;
      }
    }
    int count = Math.clamp(2L * bestLength - 1, 0, Math.min(most, prompt.length - bestPlace - 1));
    return Arrays.copyOfRange(prompt, bestPlace + 1, bestPlace + 1 + count);
  }
}

package dev.winnow.core.summary.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked sentence.
 *
 * @param turns the turns that it cites
 * @param support from 0 to 1: how much of it those turns say
 * @param fault null if it may stand
 */
public record Verdict(String text, List<Integer> turns, double support, @Nullable Fault fault) {
  public Verdict {
    turns = List.copyOf(turns);
  }

  /** Where in the meeting a sentence with these citations belongs. */
  public static int place(List<Integer> turns) {
    return turns.isEmpty() ? Integer.MAX_VALUE : turns.get(turns.size() / 2);
  }

  public boolean stands() {
    return fault == null;
  }
}

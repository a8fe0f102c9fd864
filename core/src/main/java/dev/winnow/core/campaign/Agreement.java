package dev.winnow.core.campaign;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How far labelers agree beyond chance, on nominal categories. Empty where it is undefined. */
public final class Agreement {
  /**
   * Items that were labeled alike.
   *
   * @param votes how many labelers chose each category
   */
  public record Units(List<Integer> votes, long count) {}

  private Agreement() {}

  /** Krippendorff's alpha. An item with fewer than two labels does not count. */
  public static OptionalDouble alpha(List<Units> units) {
    Map<Integer, Double> totals = new HashMap<>();
    double disagreement = 0;
    for (Units unit : units) {
      double raters = unit.votes().stream().mapToInt(votes -> votes).sum();
      for (int category = 0; raters >= 2 && category < unit.votes().size(); category++) {
        double votes = unit.votes().get(category);
        totals.merge(category, votes * unit.count(), Double::sum);
        disagreement += unit.count() * votes * (raters - votes) / (raters - 1);
      }
    }
    double all = totals.values().stream().mapToDouble(total -> total).sum();
    double expected = totals.values().stream().mapToDouble(total -> total * (all - total)).sum();
    return expected == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(1 - (all - 1) * disagreement / expected);
  }

  /**
   * Cohen's kappa, from a square table with one labeler's categories as rows, the other's as
   * columns.
   */
  public static OptionalDouble kappa(long[][] table) {
    double all = Stream.of(table).flatMapToLong(LongStream::of).sum();
    double agreed = 0;
    double byChance = 0;
    for (int category = 0; category < table.length; category++) {
      double column = 0;
      for (long[] row : table) {
        column += row[category];
      }
      agreed += table[category][category];
      byChance += column * LongStream.of(table[category]).sum();
    }
    double room = all * all - byChance;
    return room == 0 ? OptionalDouble.empty() : OptionalDouble.of((all * agreed - byChance) / room);
  }
}

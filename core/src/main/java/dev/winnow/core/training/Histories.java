package dev.winnow.core.training;

import static java.util.stream.Collectors.toSet;

import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Spans;
import dev.winnow.core.text.Items;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Makes up histories that look like those of real sessions. */
final class Histories {
  private static final int SHORTEST = 4;
  private static final int LONGEST = 12;
  private static final int FEWEST_LIKED = 4;

  private Histories() {}

  /** Items of the pool, of which at least one GOOD one is left to come. */
  static List<Line> mixed(Material material, RandomGenerator random) {
    List<Line> good = new ArrayList<>(material.labeled(Label.GOOD));
    Collections.shuffle(good, random);
    // A model finds what the text holds long before what it does not.
    good.sort(Comparator.comparing(line -> Spans.find(material.text(), line.item()).isEmpty()));
    List<Line> bad = new ArrayList<>(material.labeled(Label.BAD));
    double goodShare = random.nextDouble(0.1, 0.6);
    int length = random.nextInt(SHORTEST, LONGEST + 1);
    List<Line> history = new ArrayList<>();
    while (history.size() < length && (good.size() > 1 || !bad.isEmpty())) {
      boolean takeGood = good.size() > 1 && (bad.isEmpty() || random.nextDouble() < goodShare);
      history.add(takeGood ? good.removeFirst() : bad.remove(early(bad.size(), random)));
    }
    return history;
  }

  /**
   * The same items labeled by a taste that divides them, with a history in which a model comes to
   * suggest what is liked more and more often. Items that were GOOD come first, since a person with
   * a taste still wants sound items. Empty if no taste divides them.
   */
  static Optional<Material> underSomeTaste(Material material, RandomGenerator random) {
    List<Taste> tastes = new ArrayList<>(Taste.TRAINED);
    Collections.shuffle(tastes, random);
    for (Taste taste : tastes) {
      List<Line> pool =
          material.pool().stream()
              .sorted(Comparator.comparing(line -> line.label() != Label.GOOD))
              .map(
                  l -> l.withLabel(taste.likes(material.text(), l.item()) ? Label.GOOD : Label.BAD))
              .toList();
      long liked = pool.stream().filter(line -> line.label() == Label.GOOD).count();
      if (liked >= FEWEST_LIKED && liked <= 0.6 * pool.size()) {
        return Optional.of(new Material(material.text(), pool, learning(pool, random)));
      }
    }
    return Optional.empty();
  }

  /** The lines whose item the history does not have. */
  static List<Line> without(List<Line> lines, List<Line> history) {
    Set<String> taken = history.stream().map(line -> Items.key(line.item())).collect(toSet());
    return lines.stream().filter(line -> !taken.contains(Items.key(line.item()))).toList();
  }

  /** The lines in a random order that mostly follows theirs. */
  static List<Line> likeliestFirst(List<Line> lines, RandomGenerator random) {
    List<Line> left = new ArrayList<>(lines);
    List<Line> drawn = new ArrayList<>();
    while (!left.isEmpty()) {
      drawn.add(left.remove(early(left.size(), random)));
    }
    return drawn;
  }

  /** An index below the size, more often a low one. */
  static int early(int size, RandomGenerator random) {
    return (int) (size * Math.pow(random.nextDouble(), 2.5));
  }

  private static List<Line> learning(List<Line> pool, RandomGenerator random) {
    List<Line> left = new ArrayList<>(pool);
    List<Line> history = new ArrayList<>();
    int length = Math.min(pool.size() - 1, random.nextInt(8, 15));
    while (history.size() < length) {
      List<Line> liked = left.stream().filter(line -> line.label() == Label.GOOD).toList();
      boolean learnt = liked.size() > 1 && random.nextDouble() < 0.05 * history.size();
      List<Line> from = learnt ? liked : left;
      history.add(from.get(early(from.size(), random)));
      left.remove(history.getLast());
    }
    return history;
  }
}

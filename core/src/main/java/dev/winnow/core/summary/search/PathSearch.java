package dev.winnow.core.summary.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One search for the best path. Its budget counts different paths: none is rated twice. */
public final class PathSearch {
  private static final double EXPLORATION = 1;

  private final List<List<Integer>> options;
  private final PathReward reward;
  private final int budget;
  private final Map<List<Integer>, Double> rated = new LinkedHashMap<>();

  private PathSearch(List<List<Integer>> options, PathReward reward, int budget) {
    this.options = options;
    this.reward = reward;
    this.budget =
        (int)
            options.stream()
                .mapToLong(List::size)
                .reduce(1, (paths, width) -> Math.min(budget, paths * width));
  }

  /**
   * Monte Carlo tree search with UCT. A few simulations reach only the top of the tree, so the
   * first takes each segment's best candidate and the others let the reward complete their paths.
   *
   * @param options the candidates that each segment may take, the best first
   */
  public static Search tree(List<List<Integer>> options, PathReward reward, int simulations) {
    PathSearch search = new PathSearch(options, reward, simulations);
    Branch root = search.new Branch(List.of());
    root.count(search.rate(options.stream().map(List::getFirst).toList()));
    while (search.rated.size() < search.budget) {
      root.simulate();
    }
    List<Search.Node> nodes = new ArrayList<>();
    root.list(nodes);
    return search.best(nodes);
  }

  /** The baseline: the best of as many paths, drawn at random. */
  public static Search random(
      List<List<Integer>> options, PathReward reward, int paths, long seed) {
    PathSearch search = new PathSearch(options, reward, paths);
    Random random = new Random(seed);
    while (search.rated.size() < search.budget) {
      search.rate(options.stream().map(level -> level.get(random.nextInt(level.size()))).toList());
    }
    return search.best(List.of());
  }

  private double rate(List<Integer> path) {
    return rated.computeIfAbsent(path, reward::of);
  }

  private Search best(List<Search.Node> tree) {
    var best = Collections.max(rated.entrySet(), Map.Entry.comparingByValue());
    return new Search(best.getKey(), best.getValue(), rated.size(), tree);
  }

  private final class Branch {
    private final List<Integer> prefix;
    private final List<Branch> children = new ArrayList<>();
    private int visits;
    private double total;
    private boolean exhausted;

    Branch(List<Integer> prefix) {
      this.prefix = prefix;
      this.exhausted = prefix.size() == options.size();
    }

    double simulate() {
      List<Integer> choices = options.get(prefix.size());
      double value =
          children.size() < choices.size()
              ? expand(choices.get(children.size()))
              : children.stream()
                  .filter(child -> !child.exhausted)
                  .max(Comparator.comparingDouble(this::upperBound))
                  .orElseThrow()
                  .simulate();
      exhausted = children.size() == choices.size() && children.stream().allMatch(c -> c.exhausted);
      return count(value);
    }

    /** Segments with one option, such as pinned ones, add no level to the tree. */
    private double expand(int choice) {
      List<Integer> longer = new ArrayList<>(prefix);
      longer.add(choice);
      while (longer.size() < options.size() && options.get(longer.size()).size() == 1) {
        longer.add(options.get(longer.size()).getFirst());
      }
      Branch child = new Branch(longer);
      children.add(child);
      return child.count(rate(reward.complete(longer, options)));
    }

    private double upperBound(Branch child) {
      return child.total / child.visits + EXPLORATION * Math.sqrt(Math.log(visits) / child.visits);
    }

    double count(double value) {
      visits++;
      total += value;
      return value;
    }

    void list(List<Search.Node> nodes) {
      nodes.add(new Search.Node(prefix, visits, total / visits));
      children.forEach(child -> child.list(nodes));
    }
  }
}

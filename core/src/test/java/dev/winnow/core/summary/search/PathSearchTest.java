package dev.winnow.core.summary.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.winnow.core.summary.search.CombinedReward.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PathSearchTest {
  @Property(tries = 100, seed = "5")
  void withEnoughSimulationsBothSearchesEqualBruteForce(
      @ForAll @Size(max = 4) List<@IntRange(min = 1, max = 3) Integer> widths, @ForAll long seed) {
    List<List<Integer>> options = options(widths);
    PathReward reward = path -> new Random(seed + 7919L * path.hashCode()).nextDouble(-1, 1);
    double best =
        Lists.cartesianProduct(options).stream().mapToDouble(reward::of).max().orElseThrow();

    assertThat(PathSearch.tree(options, reward, 81).reward()).isEqualTo(best);
    assertThat(PathSearch.random(options, reward, 81, seed).reward()).isEqualTo(best);
  }

  @Property(tries = 50, seed = "6")
  void startsFromEachSegmentsBestAndRatesNoPathTwice(
      @ForAll @Size(min = 5, max = 30) List<@IntRange(min = 2, max = 5) Integer> widths) {
    List<List<Integer>> rated = new ArrayList<>();
    PathReward reward =
        path -> {
          rated.add(path);
          return Math.sin(path.hashCode());
        };

    Search search = PathSearch.tree(options(widths), reward, 30);

    assertThat(rated).hasSize(30).doesNotHaveDuplicates();
    assertThat(rated.getFirst()).containsOnly(0);
    assertThat(search.reward()).isEqualTo(Math.sin(search.path().hashCode()));
  }

  @Test
  void avoidsARepetitionFarBelowTheTopOfTheTree() {
    List<List<Choice>> segments = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      List<String> best = List.of("topic", "t" + i % 19);
      segments.add(List.of(new Choice(0.5, best), new Choice(0.4, List.of("other", "t" + i))));
    }

    Search search =
        PathSearch.tree(options(Collections.nCopies(20, 2)), new CombinedReward(segments), 30);

    assertThat(search.path()).containsOnlyOnce(1);
    assertThat(search.path().getFirst() + search.path().getLast()).isEqualTo(1);
  }

  private static List<List<Integer>> options(List<Integer> widths) {
    return widths.stream().map(width -> IntStream.range(0, width).boxed().toList()).toList();
  }
}

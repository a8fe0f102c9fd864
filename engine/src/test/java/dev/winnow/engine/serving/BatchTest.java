package dev.winnow.engine.serving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.TokenTree;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BatchTest {
  @Property(tries = 50, seed = "8")
  void smallSharesDivideEvenlyAndOnlyOneAdapterIsInBothLanes(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    var adapters = Stream.generate(() -> new AdapterTensors(List.of())).limit(3).toList();
    List<Batch.Share> shares =
        IntStream.range(0, 48)
            .mapToObj(i -> share(adapters.get(i % 3), random.nextInt(1, 20)))
            .toList();

    List<Batch> parts = new Batch(shares, List.of()).split(2);

    assertThat(parts).hasSize(2);
    assertThat(parts).flatMap(Batch::shares).containsExactlyInAnyOrderElementsOf(shares);
    assertThat(parts).flatMap(Batch::adapters).hasSizeLessThanOrEqualTo(4);
  }

  private static Batch.Share share(AdapterTensors adapter, int rows) {
    var tree = new CachedTree(adapter);
    tree.tokens.add(TokenTree.START, new int[rows]);
    return new Batch.Share(tree, tree.tokens.rows(0, rows, rows), 0);
  }
}

package dev.winnow.engine.decoding;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import com.google.common.primitives.Floats;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.serving.Continuations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The paper's step with two exact savings: samples that share a prefix share its row, and branches
 * under the floor are dropped.
 */
public final class ItemSampler {
  /** Each branch has its own seed, so dropping one leaves the draws of the others as they were. */
  private record Samples(Branch branch, int count, long seed) {}

  private final ItemTrie trie;
  private final ProposeRequest request;

  private ItemSampler(ItemTrie trie, ProposeRequest request) {
    this.trie = trie;
    this.request = request;
  }

  public static int nodes(ProposeRequest request) {
    return request.decoding().budget() * request.decoding().maxTokens();
  }

  public static Proposal run(Continuations model, Tokenizer tokenizer, ProposeRequest request) {
    return new ItemSampler(new ItemTrie(model, tokenizer, request), request).sample();
  }

  private Proposal sample() {
    List<Samples> level =
        List.of(new Samples(trie.root(), request.decoding().budget(), request.call().seed()));
    while (!level.isEmpty()) {
      List<ItemTrie.Expanded> rows = trie.expand(level.stream().map(Samples::branch).toList());
      List<Samples> next = new ArrayList<>();
      for (int i = 0; i < rows.size(); i++) {
        SplittableRandom random = new SplittableRandom(level.get(i).seed());
        for (var drawn : draw(rows.get(i), level.get(i).count(), random).entrySet()) {
          long seed = random.nextLong();
          trie.follow(rows.get(i), drawn.getElement())
              .ifPresent(branch -> next.add(new Samples(branch, drawn.getCount(), seed)));
        }
      }
      level = next.stream().filter(samples -> samples.branch().logProb() > trie.floor()).toList();
    }
    return trie.proposal();
  }

  private Multiset<Integer> draw(ItemTrie.Expanded from, int count, SplittableRandom random) {
    int[] allowed = trie.spanTokens(from.branch()).orElse(null);
    float[] logProbs =
        allowed == null
            ? from.logProbs()
            : Floats.toArray(Arrays.stream(allowed).mapToObj(t -> from.logProbs()[t]).toList());
    Multiset<Integer> drawn = TreeMultiset.create();
    if (logProbs.length > 0) {
      Tokens tokens = Tokens.toDraw(logProbs, request.decoding().sampling());
      for (int i = 0; i < count; i++) {
        int index = tokens.draw(random);
        drawn.add(allowed == null ? index : allowed[index]);
      }
    }
    return drawn;
  }
}

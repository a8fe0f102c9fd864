package dev.winnow.engine.decoding;

import static java.util.function.Predicate.not;

import com.google.common.base.Suppliers;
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
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The paper's step with two exact savings: samples that share a prefix share its row, and branches
 * under the floor are dropped.
 */
public final class ItemSampler {
  private static final int MOST_DRAFTED = 64;

  /** Each branch has its own seed, so dropping one leaves the draws of the others as they were. */
  private record Samples(Branch branch, int count, long seed) {}

  private final Continuations model;
  private final ItemTrie trie;
  private final ProposeRequest request;
  private final Supplier<Drafts> drafts;
  private int drafted;

  private ItemSampler(
      Continuations model, Tokenizer tokenizer, ProposeRequest request, int[] prompt) {
    this.model = model;
    trie = new ItemTrie(model, tokenizer, request);
    drafts = Suppliers.memoize(() -> new Drafts(prompt));
    this.request = request;
  }

  public static int nodes(ProposeRequest request) {
    return request.decoding().budget() * request.decoding().maxTokens() + MOST_DRAFTED;
  }

  public static Proposal run(
      Continuations model, Tokenizer tokenizer, ProposeRequest request, int[] prompt) {
    return new ItemSampler(model, tokenizer, request, prompt).sample();
  }

  private Proposal sample() {
    // Draws follow the guesses less closely than a search does: too little for a full pass.
    if (model.alone()) {
      trie.readGuesses();
    }
    List<Samples> level =
        List.of(new Samples(trie.root(), request.decoding().budget(), request.call().seed()));
    while (!level.isEmpty()) {
      List<Samples> next = new ArrayList<>();
      if (level.stream().anyMatch(this::isRead)) {
        level.stream().filter(not(this::isRead)).forEach(next::add);
        level = level.stream().filter(this::isRead).toList();
      }
      List<Branch> branches = level.stream().map(Samples::branch).toList();
      List<ItemTrie.Expanded> rows = trie.expand(branches, draft(branches));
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

  /** A pass that has room also reads each branch with the tokens that follow it in the text. */
  private List<List<Integer>> draft(List<Branch> branches) {
    List<List<Integer>> paths =
        (model.alone() ? branches.stream() : Stream.<Branch>empty())
            .filter(branch -> branch.tokens().length > 0 && !trie.isRead(branch))
            .flatMap(branch -> drafts.get().extensions(branch.path()))
            .limit(MOST_DRAFTED - drafted)
            .toList();
    drafted += paths.size();
    return paths;
  }

  private boolean isRead(Samples samples) {
    return trie.isRead(samples.branch());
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

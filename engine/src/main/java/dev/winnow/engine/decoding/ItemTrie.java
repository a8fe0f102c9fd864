package dev.winnow.engine.decoding;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.text.Items;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.serving.Continuations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What both decodings share: the trie of items after a prompt, the items finished so far, and the
 * floor below which no branch can change the result, since a summed log-prob only falls.
 */
final class ItemTrie {
  private static final CharMatcher BREAKS_A_LINE =
      CharMatcher.anyOf("{\u2028\u2029").or(CharMatcher.javaIsoControl());
  private static final int RIVALS = 10;

  private final Lookahead ahead;
  private final Tokenizer tokenizer;
  private final ProposeRequest request;
  private final int[] stopTokens;
  private final List<Finished> finished = new ArrayList<>();
  private final Map<String, Double> bestByNewKey = new HashMap<>();
  private double floor = Double.NEGATIVE_INFINITY;

  private record Finished(String item, String key, String completion, double logProb) {}

  /** A branch with the log-probs of the token after it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Expanded(Branch branch, float[] logProbs) {}

  ItemTrie(Continuations model, Tokenizer tokenizer, ProposeRequest request) {
    this.tokenizer = tokenizer;
    this.request = request;
    // Some tokenizers join the line break to the mark.
    stopTokens =
        Stream.of("", "\n")
            .map(after -> tokenizer.encode(" " + Items.STOP_MARK + after))
            .filter(tokens -> tokenizer.text(tokens[0]).contains(Items.STOP_MARK))
            .mapToInt(tokens -> tokens[0])
            .distinct()
            .toArray();
    ahead = new Lookahead(model);
  }

  Branch root() {
    String text = request.spansOf();
    return new Branch(new int[0], 0, text == null ? null : Spans.of(text, tokenizer));
  }

  double floor() {
    return floor;
  }

  /** Reads the request's guesses in the pass that reads its prompt. */
  void readGuesses() {
    ahead.read(request.guesses().stream().flatMap(this::pathsTo).toList());
  }

  /** Whether the branch was guessed, so that expanding it needs no pass. */
  boolean isRead(Branch branch) {
    return ahead.has(branch.path());
  }

  /** Reads the branches in at most one pass, and with them some paths that may be needed later. */
  List<Expanded> expand(List<Branch> branches, List<List<Integer>> guesses) {
    ahead.read(Stream.concat(branches.stream().map(Branch::path), guesses.stream()).toList());
    return branches.stream().map(b -> new Expanded(b, ahead.take(b.path()))).toList();
  }

  /** The usual ways to end the branch here. */
  int[] stopTokens(Branch branch) {
    boolean whole = branch.spans() == null ? branch.tokens().length > 0 : branch.spans().complete();
    return whole ? stopTokens : new int[0];
  }

  /** The tokens that keep the branch a span or end it; none are listed for free text. */
  Optional<int[]> spanTokens(Branch branch) {
    return Optional.ofNullable(branch.spans())
        .map(
            spans ->
                IntStream.concat(
                        spans.next().keySet().stream()
                            .mapToInt(token -> token)
                            .filter(token -> !tokenizer.text(token).contains(Items.STOP_MARK)),
                        Arrays.stream(stopTokens(branch)))
                    .sorted()
                    .toArray());
  }

  /** The longer branch, unless the token finishes an item or rules one out. */
  Optional<Branch> follow(Expanded from, int token) {
    String text = tokenizer.text(token);
    Branch branch = from.branch().then(token, from.logProbs()[token]);
    if (text.contains(Items.STOP_MARK)) {
      finish(branch);
      return Optional.empty();
    }
    boolean open =
        !tokenizer.isSpecial(token)
            && BREAKS_A_LINE.matchesNoneOf(text)
            && branch.tokens().length < request.decoding().maxTokens();
    return open ? Optional.of(branch) : Optional.empty();
  }

  /** The finished items, down to the last new one that was asked for or that is a close rival. */
  Proposal proposal() {
    finished.sort(Comparator.comparingDouble(Finished::logProb).reversed());
    Set<String> found = new HashSet<>();
    List<Proposal.Candidate> candidates = new ArrayList<>();
    for (Finished item : finished) {
      if (found.size() < Math.max(RIVALS, request.count())) {
        boolean repeat = request.taken().contains(item.key()) || !found.add(item.key());
        candidates.add(
            new Proposal.Candidate(item.item(), item.completion(), item.logProb(), repeat));
      }
    }
    return new Proposal(candidates);
  }

  /** The paths that lead to a completion. Nothing is read after its stop mark. */
  private Stream<List<Integer>> pathsTo(String completion) {
    List<Integer> tokens = Ints.asList(tokenizer.encode(completion));
    return IntStream.range(0, Math.min(tokens.size(), request.decoding().maxTokens()))
        .mapToObj(length -> tokens.subList(0, length));
  }

  private void finish(Branch branch) {
    String completion = tokenizer.decode(branch.tokens());
    String item = completion.substring(0, completion.indexOf(Items.STOP_MARK)).strip();
    String key = Items.key(item);
    // U+FFFD is what remains of a character whose bytes were not all written.
    if (key.isEmpty() || BREAKS_A_LINE.matchesAnyOf(item) || item.contains("\uFFFD")) {
      return;
    }
    finished.add(new Finished(item, key, completion, branch.logProb()));
    if (!request.taken().contains(key) && branch.logProb() > floor) {
      bestByNewKey.merge(key, branch.logProb(), Math::max);
      floor =
          bestByNewKey.values().stream()
              .sorted(Comparator.reverseOrder())
              .skip(request.count() - 1L)
              .findFirst()
              .orElse(floor);
    }
  }
}

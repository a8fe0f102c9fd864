package dev.winnow.engine.training;

import com.google.common.primitives.Ints;
import dev.winnow.core.model.Score;
import dev.winnow.core.training.Objective;
import dev.winnow.core.training.Sample;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.transformer.TokenTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A document's samples as one tree, so that a single pass reads what they share once. */
final class SampleTree {
  /** oneDNN compiles and keeps kernels for each shape that it meets, so rows are padded to few. */
  private static final int ROUND = 16;

  private final TokenTree tokens = new TokenTree();
  private final Objective objective;
  private final int vocabulary;
  private final Map<Integer, Integer> rowByNode = new LinkedHashMap<>();
  private final List<Integer> targets = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();
  private int longest;

  private record Range(int from, int to) {}

  private record Pair(Range completion, @Nullable Range rejected) {}

  /** The summed loss, and its derivative by each target's log-prob. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Loss(double value, float[] gradient) {}

  SampleTree(List<Sample> samples, Objective objective, Tokenizer tokenizer, int vocabulary) {
    this.objective = objective;
    this.vocabulary = vocabulary;
    for (Sample sample : samples) {
      int[] prompt = tokenizer.encode(sample.prompt());
      String rejected = objective == Objective.ORPO ? sample.rejected() : null;
      pairs.add(
          new Pair(
              add(prompt, tokenizer.encode(sample.completion())),
              rejected == null ? null : add(prompt, tokenizer.encode(rejected))));
    }
    while (tokens.size() % ROUND != 0) {
      tokens.add(tokens.size() - 1, 0);
    }
  }

  TokenTree tokens() {
    return tokens;
  }

  /** The tokens of the longest sample. */
  int longest() {
    return longest;
  }

  /** The nodes whose next token carries loss: the only rows that need logits. */
  int[] rows() {
    return Arrays.copyOf(
        Ints.toArray(rowByNode.keySet()), Math.ceilDiv(rowByNode.size(), ROUND) * ROUND);
  }

  /** Where each token that carries loss lies in the flattened log-probs of those rows. */
  int[] targets() {
    return Ints.toArray(targets);
  }

  Loss loss(float[] logProbs) {
    float[] gradient = new float[logProbs.length];
    double total = 0;
    for (Pair pair : pairs) {
      Range rejected = pair.rejected();
      Objective.Loss loss =
          objective.loss(
              score(logProbs, pair.completion()),
              rejected == null ? null : score(logProbs, rejected));
      total += loss.value();
      Arrays.fill(
          gradient, pair.completion().from(), pair.completion().to(), (float) loss.byCompletion());
      if (rejected != null) {
        Arrays.fill(gradient, rejected.from(), rejected.to(), (float) loss.byRejected());
      }
    }
    return new Loss(total, gradient);
  }

  private Range add(int[] prompt, int[] completion) {
    longest = Math.max(longest, prompt.length + completion.length);
    int from = targets.size();
    int node = tokens.add(TokenTree.START, prompt);
    for (int i = 0; i < completion.length; i++) {
      node = i == 0 ? node : tokens.add(node, completion[i - 1]);
      int row = rowByNode.computeIfAbsent(node, _ -> rowByNode.size());
      targets.add(Math.addExact(Math.multiplyExact(row, vocabulary), completion[i]));
    }
    return new Range(from, targets.size());
  }

  private static Score score(float[] logProbs, Range range) {
    return new Score(
        IntStream.range(range.from(), range.to()).mapToObj(i -> (double) logProbs[i]).toList());
  }
}

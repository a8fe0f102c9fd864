package dev.winnow.engine.decoding;

import dev.winnow.core.model.Score;
import dev.winnow.engine.serving.Continuations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Scores continuations as the branches of one tree. */
public final class Scorer {
  private Scorer() {}

  public static List<Score> run(Continuations model, List<int[]> continuations) {
    int[] tokens = continuations.stream().flatMapToInt(IntStream::of).toArray();
    int[] nodes = new int[tokens.length];
    int at = 0;
    for (int[] continuation : continuations) {
      for (int i = 0; i < continuation.length; i++, at++) {
        nodes[at] = i == 0 ? model.prompt() : model.add(nodes[at - 1], tokens[at - 1]);
      }
    }
    float[] logProbs = tokens.length == 0 ? new float[0] : model.logProbs(nodes, tokens);

    List<Score> scores = new ArrayList<>();
    int from = 0;
    for (int[] continuation : continuations) {
      int to = from + continuation.length;
      scores.add(new Score(IntStream.range(from, to).mapToObj(i -> (double) logProbs[i]).toList()));
      from = to;
    }
    return scores;
  }
}

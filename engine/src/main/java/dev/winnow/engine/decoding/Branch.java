package dev.winnow.engine.decoding;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The beginning of an item.
 *
 * @param spans what it may still become; null for free text
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Branch(int[] tokens, double logProb, @Nullable Spans spans) {
  List<Integer> path() {
    return Ints.asList(tokens);
  }

  Branch then(int token, float tokenLogProb) {
    int[] longer = Arrays.copyOf(tokens, tokens.length + 1);
    longer[tokens.length] = token;
    return new Branch(
        longer, logProb + tokenLogProb, spans == null ? null : spans.next().get(token));
  }
}

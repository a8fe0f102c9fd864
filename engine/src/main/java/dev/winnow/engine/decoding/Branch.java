package dev.winnow.engine.decoding;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The beginning of an item.
 *
 * @param parent the node that its last token follows
 * @param spans what it may still become; null for free text
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Branch(int parent, int[] tokens, double logProb, @Nullable Spans spans) {
  Branch then(int node, int token, float tokenLogProb) {
    int[] longer = Arrays.copyOf(tokens, tokens.length + 1);
    longer[tokens.length] = token;
    return new Branch(
        node, longer, logProb + tokenLogProb, spans == null ? null : spans.next().get(token));
  }
}

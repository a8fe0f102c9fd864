package dev.winnow.core.summary.check;

import dev.winnow.core.summary.speech.Passage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the meeting holds for a sentence, found without a model.
 *
 * @param cited the passages that say most of it, in order
 * @param overlap the share of its terms, by weight, that one stretch of the meeting holds
 * @param fault the first rule that it breaks
 */
public record Finding(List<Passage> cited, double overlap, @Nullable Fault fault) {
  public List<Integer> turns() {
    return cited.stream().map(Passage::turn).distinct().toList();
  }
}

package dev.winnow.engine.remote;

import com.google.common.base.CharMatcher;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.text.Items;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a proposal of whole samples. A server cannot be held to spans, so others are dropped. */
final class SampledItems {
  static final List<String> STOPS = List.of(Items.STOP_MARK, "\n");

  private static final CharMatcher UNFIT =
      CharMatcher.anyOf("{\u2028\u2029\uFFFD").or(CharMatcher.javaIsoControl());

  /** Scripts without blanks may be cut anywhere. */
  private static final String IN_A_WORD =
      "[\\p{L}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]";

  private SampledItems() {}

  static Proposal of(List<Choice> choices, ProposeRequest request) {
    List<Completion> closed =
        choices.stream()
            .filter(choice -> choice.text().contains(Items.STOP_MARK))
            .map(choice -> choice.upTo(List.of(Items.STOP_MARK)))
            .sorted(Comparator.comparingDouble(Completion::logProb).reversed())
            .toList();
    Set<String> texts = new HashSet<>();
    Set<String> keys = new HashSet<>(request.taken());
    List<Proposal.Candidate> candidates = new ArrayList<>();
    for (Completion sample : closed) {
      String item = sample.text().strip();
      String key = Items.key(item);
      boolean fit = !key.isEmpty() && UNFIT.matchesNoneOf(item) && isSpan(item, request.spansOf());
      if (fit && texts.add(sample.text())) {
        candidates.add(
            new Proposal.Candidate(
                item, sample.text() + Items.STOP_MARK, sample.logProb(), !keys.add(key)));
      }
    }
    return new Proposal(candidates);
  }

  private static boolean isSpan(String item, @Nullable String text) {
    return text == null
        || Pattern.compile("(?<!%1$s)%2$s(?!%1$s)".formatted(IN_A_WORD, Pattern.quote(item)))
            .matcher(CharMatcher.whitespace().collapseFrom(text, ' '))
            .find();
  }
}

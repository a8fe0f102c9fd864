package dev.winnow.core.summary.step;

import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Sampling;
import java.util.List;

/** One call to the model, as the record keeps it. */
public record Exchange(Prompt prompt, Reply reply) {
  /** What was asked of the prompt, and what came back. */
  public sealed interface Reply {}

  /** Texts that the model wrote. */
  public record Sampled(long seed, Sampling sampling, int maxTokens, List<Completion> completions)
      implements Reply {}

  /** The mean log-probability of each continuation's tokens. */
  public record Scored(List<String> continuations, List<Double> meanLogProbs) implements Reply {}

  /** The probability of each option among those given. */
  public record Weighed(List<String> options, List<Double> probabilities) implements Reply {}
}

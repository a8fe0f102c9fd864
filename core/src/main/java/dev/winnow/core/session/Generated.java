package dev.winnow.core.session;

import dev.winnow.core.model.Proposal.Candidate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the model gave in one step.
 *
 * @param item a span as the text spells it; free text as the model wrote it
 * @param completion the generated text with its stop mark; for the one-shot method, the whole list
 * @param repeat whether the item repeats an earlier one
 * @param candidates all that the request gave; empty when an earlier step made the request
 */
public record Generated(
    Window window,
    String item,
    String completion,
    double logProb,
    boolean repeat,
    @Nullable String content,
    List<Candidate> candidates,
    Dropped dropped,
    long seed) {
  /** How many of the oldest BAD and GOOD lines did not fit into the prompt. */
  public record Dropped(int bad, int good) {}

  public Generated {
    candidates = List.copyOf(candidates);
  }
}

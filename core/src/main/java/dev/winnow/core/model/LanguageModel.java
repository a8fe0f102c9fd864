package dev.winnow.core.model;

import java.util.List;

/**
 * The port to a model. It takes whole requests, so that trie decoding, batching and caching stay
 * behind it and an outside server fits it too.
 *
 * <p>Implementations are thread-safe. Calls block, concurrent calls share forward passes, and an
 * interrupt ends a call with a {@link java.util.concurrent.CancellationException}. A request that
 * does not fit the context is refused with a {@link dev.winnow.core.BadInputException}, never cut.
 */
public interface LanguageModel {
  ModelInfo info();

  /** The messages in the model's own chat template, open for the assistant's answer. */
  Prompt chat(List<Message> messages);

  int countTokens(Prompt prompt);

  /** Finds the likeliest new items. */
  Proposal propose(ProposeRequest request);

  /** Writes {@code count} texts after one reading of the prompt. */
  List<Completion> sample(SampleRequest request);

  /** Scores each continuation after one reading of the prompt, in the order given. */
  List<Score> score(ScoreRequest request);

  /** The probability of each continuation among those given, such as Yes and No. They sum to 1. */
  default List<Double> weigh(ScoreRequest request) {
    List<Double> logProbs = score(request).stream().map(Score::logProb).toList();
    double best = logProbs.stream().mapToDouble(p -> p).max().orElseThrow();
    double total = logProbs.stream().mapToDouble(p -> Math.exp(p - best)).sum();
    return logProbs.stream().map(p -> Math.exp(p - best) / total).toList();
  }
}

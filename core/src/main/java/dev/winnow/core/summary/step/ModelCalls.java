package dev.winnow.core.summary.step;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The model as one step sees it: every call is noted for the record. Thread-safe. */
public final class ModelCalls {
  /**
   * A chat to continue.
   *
   * @param opening the first words of the answer, which keep a small model to the point
   */
  public record Ask(List<Message> messages, String opening) {}

  private final LanguageModel model;
  private final Call call;
  private final Queue<Exchange> exchanges = new ConcurrentLinkedQueue<>();

  public ModelCalls(LanguageModel model, long seed) {
    this.model = model;
    this.call = new Call(null, seed, Call.Priority.BATCH);
  }

  /** What follows the opening. */
  public List<Completion> sample(Ask ask, Sampling sampling, int count, int maxTokens) {
    Prompt prompt = prompt(ask);
    List<Completion> completions =
        model.sample(new SampleRequest(call, prompt, sampling, count, maxTokens, List.of()));
    exchanges.add(
        new Exchange(prompt, new Exchange.Sampled(call.seed(), sampling, maxTokens, completions)));
    return completions;
  }

  public Completion write(Ask ask, int maxTokens) {
    return sample(ask, Sampling.GREEDY, 1, maxTokens).getFirst();
  }

  public List<Double> meanLogProbs(Ask ask, List<String> continuations) {
    Prompt prompt = prompt(ask);
    List<Double> means =
        model.score(new ScoreRequest(call, prompt, continuations)).stream()
            .map(Score::meanLogProb)
            .toList();
    exchanges.add(new Exchange(prompt, new Exchange.Scored(continuations, means)));
    return means;
  }

  public List<Double> weigh(Ask ask, List<String> options) {
    Prompt prompt = prompt(ask);
    List<Double> probabilities = model.weigh(new ScoreRequest(call, prompt, options));
    exchanges.add(new Exchange(prompt, new Exchange.Weighed(options, probabilities)));
    return probabilities;
  }

  List<Exchange> exchanges() {
    return List.copyOf(exchanges);
  }

  private Prompt prompt(Ask ask) {
    Prompt chat = model.chat(ask.messages());
    return ask.opening().isEmpty() ? chat : chat.plus(ask.opening());
  }
}

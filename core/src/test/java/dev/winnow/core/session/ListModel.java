package dev.winnow.core.session;

import dev.winnow.core.model.Completion;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.Proposal.Candidate;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.text.Items;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;

/** Knows a fixed list of items, likeliest first. A token is a character. */
final class ListModel implements LanguageModel {
  static final ModelRef REF = new ModelRef("list", "1");

  final List<ProposeRequest> requests = new ArrayList<>();
  int context = 100_000;
  String written = "Why?";
  ToDoubleBiFunction<String, String> probability = (prompt, continuation) -> 1;
  private final List<String> items;

  ListModel(String... items) {
    this.items = List.of(items);
  }

  @Override
  public ModelInfo info() {
    return new ModelInfo(REF, context, 0, List.of(), Set.of());
  }

  @Override
  public Prompt chat(List<Message> messages) {
    return messages.stream()
        .map(message -> Prompt.of("<" + message.role() + ">").plus(message.content()))
        .reduce(Prompt.of(), Prompt::plus)
        .plus("<ASSISTANT>");
  }

  @Override
  public int countTokens(Prompt prompt) {
    return prompt.text().length();
  }

  @Override
  public Proposal propose(ProposeRequest request) {
    requests.add(request);
    return new Proposal(
        items.stream()
            .map(
                item ->
                    new Candidate(
                        item,
                        Layout.completion(item),
                        -1 - items.indexOf(item),
                        request.taken().contains(Items.key(item))))
            .toList());
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    return List.of(new Completion(written, -1, 1, true));
  }

  @Override
  public List<Score> score(ScoreRequest request) {
    return request.continuations().stream()
        .map(text -> Math.log(probability.applyAsDouble(request.prompt().text(), text)))
        .map(logProb -> new Score(List.of(logProb)))
        .toList();
  }
}

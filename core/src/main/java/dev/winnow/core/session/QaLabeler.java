package dev.winnow.core.session;

import static java.util.Objects.requireNonNull;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An answer is GOOD if a model (the paper's QAns) gives it back for its question, with a
 * probability of at least 0.03 and no lower than without the text.
 */
public record QaLabeler(LanguageModel model, Call call, Task task) implements Labeler {
  private static final double THRESHOLD = 0.03;
  private static final String INSTRUCTION = "Answer the following question based on the context.";

  /** The prompt that adapters are trained on. The text is empty for a question asked without it. */
  public static Prompt bare(String text, String question) {
    return question(text, question).plus("\n\n### Response:\n{");
  }

  /** What a model writes after the prompt to give this answer. */
  public static String completion(String answer) {
    return Layout.completion(answer);
  }

  public Prompt prompt(String text, String question) {
    if (call.adapter() != null) {
      return bare(text, question);
    }
    List<Message> messages = new ArrayList<>();
    for (Asking.Shot shot : Asking.shotsWithContent(task)) {
      messages.add(
          Message.user(question(shot.text(), requireNonNull(shot.line().content())).text()));
      messages.add(Message.assistant("{" + completion(shot.line().item())));
    }
    messages.add(new Message(Message.Role.USER, question(text, question)));
    return model.chat(messages).plus("{");
  }

  @Override
  public Verdict label(Suggestion suggestion) {
    double withText = probability(suggestion.text(), suggestion);
    if (withText < THRESHOLD) {
      return Verdict.of(false, Map.of("withText", withText));
    }
    double withoutText = probability("", suggestion);
    return Verdict.of(
        withText >= withoutText, Map.of("withText", withText, "withoutText", withoutText));
  }

  private double probability(String text, Suggestion suggestion) {
    Prompt prompt = prompt(text, requireNonNull(suggestion.content(), "no question to answer"));
    var request = new ScoreRequest(call, prompt, List.of(completion(suggestion.item())));
    return Math.exp(model.score(request).getFirst().logProb());
  }

  private static Prompt question(String text, String question) {
    return Asking.about(text, INSTRUCTION, "question", question);
  }
}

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
import org.jspecify.annotations.Nullable;

/** An item is GOOD if a chat model finds Yes likelier than No for the task's question. */
public record JudgeLabeler(LanguageModel model, Call call, Task task) implements Labeler {
  private static final List<String> ANSWERS = List.of("Yes", "No");

  public Prompt prompt(String text, String item, @Nullable String content) {
    List<Message> messages = new ArrayList<>();
    for (Label label : List.of(Label.BAD, Label.GOOD)) {
      for (Asking.Shot shot :
          Asking.shots(task, line -> line.label() == label).stream().limit(1).toList()) {
        Line line = shot.line();
        messages.add(Message.user(question(shot.text(), line.item(), line.content()).text()));
        messages.add(Message.assistant(ANSWERS.get(label == Label.GOOD ? 0 : 1)));
      }
    }
    messages.add(new Message(Message.Role.USER, question(text, item, content)));
    return model.chat(messages);
  }

  @Override
  public Verdict label(Suggestion suggestion) {
    Prompt prompt = prompt(suggestion.text(), suggestion.item(), suggestion.content());
    double yes = model.weigh(new ScoreRequest(call, prompt, ANSWERS)).getFirst();
    return Verdict.of(yes > 0.5, Map.of("yes", yes));
  }

  private Prompt question(String text, String item, @Nullable String content) {
    String judge = requireNonNull(task.judge(), "the task has no question for a judge");
    Prompt asked = Asking.about(text, judge + " Answer Yes or No.", task.noun(), item);
    return content == null ? asked : asked.plus("\n" + Quoting.inline(content));
  }
}

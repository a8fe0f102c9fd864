package dev.winnow.core.session;

import static java.util.Objects.requireNonNull;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.task.Task;
import java.util.ArrayList;
import java.util.List;

/** Writes an item's resulting content: for an answer, its question (the paper's QGen). */
public record ContentWriter(LanguageModel model, Call call, Task task) {
  /** The longest content. One that runs past it ends in an ellipsis. */
  public static final int MAX_TOKENS = 96;

  /** The prompt that adapters are trained on. */
  public static Prompt bare(Task task, String text, String item) {
    return question(task, text, item).plus("\n\n### Response:");
  }

  /** What a model writes after the bare prompt to give this content. */
  public static String completion(String content) {
    return " " + Quoting.inline(content) + "\n";
  }

  public Prompt prompt(String text, String item) {
    if (call.adapter() != null) {
      return bare(task, text, item);
    }
    List<Message> messages = new ArrayList<>();
    for (Asking.Shot shot : Asking.shotsWithContent(task)) {
      messages.add(Message.user(question(task, shot.text(), shot.line().item()).text()));
      messages.add(Message.assistant(Quoting.inline(requireNonNull(shot.line().content()))));
    }
    messages.add(new Message(Message.Role.USER, question(task, text, item)));
    return model.chat(messages);
  }

  /** The likeliest content, as one line. */
  public String write(String text, String item) {
    var request =
        new SampleRequest(call, prompt(text, item), Sampling.GREEDY, 1, MAX_TOKENS, List.of("\n"));
    Completion written = model.sample(request).getFirst();
    return written.text().strip() + (written.finished() ? "" : "…");
  }

  private static Prompt question(Task task, String text, String item) {
    String instruction = requireNonNull(task.content(), "the task has no content").instruction();
    return Asking.about(text, instruction, task.noun(), item);
  }
}

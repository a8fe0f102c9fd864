package dev.winnow.core.session;

import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.task.Example;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Items;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The prompt of a step, for training and inference alike. Each history line is a piece of its own,
 * so that the record stores it once.
 */
public final class Layout {
  /** What every prompt ends in. */
  public static final String CUE = "GOOD {";

  private Layout() {}

  /** The layout that a model reads with this adapter, or with none. */
  public static Prompt of(
      LanguageModel model,
      @Nullable String adapter,
      Task task,
      String text,
      List<Line> history,
      Method method) {
    return adapter == null
        ? chat(model, task, text, history, method)
        : bare(task, text, history, method);
  }

  /** The paper's layout, which adapters are trained on. */
  public static Prompt bare(Task task, String text, List<Line> history, Method method) {
    return question(task, text)
        .plus("\n\n### Response:\n")
        .plus(lines(method.shown(history)))
        .plus(CUE);
  }

  /** The same lines as the answer in a chat, after the task's examples. */
  public static Prompt chat(
      LanguageModel model, Task task, String text, List<Line> history, Method method) {
    return afterExamples(model, task, task.examples(), method, question(task, text))
        .plus(lines(method.shown(history)))
        .plus(CUE);
  }

  /** Asks a chat model for a whole list, after the task's first example. */
  public static Prompt oneShot(LanguageModel model, Task task, String text, int count) {
    List<Example> first = task.examples().stream().limit(1).toList();
    Prompt question = question(task, text).plus("\n\nWrite " + count + " different lines.");
    return afterExamples(model, task, first, Method.ONE_SHOT, question).plus(CUE);
  }

  /** What a model writes after the cue to give this item. */
  public static String completion(String item) {
    return " " + Quoting.inline(item) + " " + Items.STOP_MARK;
  }

  /** One history line, with its line break. */
  public static String line(Line line) {
    String content = line.content() == null ? "" : " " + Quoting.inline(line.content());
    String reason = line.reason() == null ? "" : " [" + Quoting.inline(line.reason()) + "]";
    return line.label() + " {" + completion(line.item()) + content.stripTrailing() + reason + "\n";
  }

  private static Prompt afterExamples(
      LanguageModel model, Task task, List<Example> examples, Method method, Prompt question) {
    List<Message> messages = new ArrayList<>();
    for (Example example : examples) {
      messages.add(Message.user(question(task, example.text()).text()));
      messages.add(Message.assistant(lines(shown(example, method)).text().stripTrailing()));
    }
    messages.add(new Message(Message.Role.USER, question));
    return model.chat(messages);
  }

  private static Prompt question(Task task, String text) {
    return Prompt.of(task.instruction() + "\n\n### Text:\n", Quoting.text(text).strip());
  }

  private static Prompt lines(List<Line> lines) {
    return Prompt.of(lines.stream().map(Layout::line).toArray(String[]::new));
  }

  /** A baseline would show a BAD example as GOOD, so it gets only the GOOD ones. */
  private static List<Line> shown(Example example, Method method) {
    if (method == Method.FEEDBACK) {
      return method.shown(example.lines());
    }
    List<Line> good = example.lines().stream().filter(line -> line.label() == Label.GOOD).toList();
    return (method.readsHistory() ? method : Method.ASG).shown(good);
  }
}

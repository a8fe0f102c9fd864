package dev.winnow.app;

import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import java.util.List;
import java.util.Set;

/** What the tests' scripted models share: no chat template, and four characters to a token. */
public abstract class FakeModel implements LanguageModel {
  private final ModelRef ref;

  protected FakeModel(ModelRef ref) {
    this.ref = ref;
  }

  /** For sessions that a person labels, with no adapter. */
  public static SessionSettings settings(Task task, ModelRef model, int steps) {
    var pinned = new Pinned(model, null);
    return new SessionSettings(
        task,
        Method.FEEDBACK,
        pinned,
        task.content() == null ? null : pinned,
        new Labeling.Human(),
        Decoding.SEARCH,
        new StopRules(steps, null, null),
        LabelView.TRUE,
        4000,
        0);
  }

  @Override
  public ModelInfo info() {
    return new ModelInfo(ref, 8192, 0, List.of(), Set.of());
  }

  @Override
  public Prompt chat(List<Message> messages) {
    return messages.getLast().content().plus("\n");
  }

  @Override
  public int countTokens(Prompt prompt) {
    return prompt.text().length() / 4;
  }
}

package dev.winnow.app;

import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Prompt;
import java.util.List;
import java.util.Set;

/** What the tests' scripted models share: no chat template, and four characters to a token. */
public abstract class FakeModel implements LanguageModel {
  private final ModelRef ref;

  protected FakeModel(ModelRef ref) {
    this.ref = ref;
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

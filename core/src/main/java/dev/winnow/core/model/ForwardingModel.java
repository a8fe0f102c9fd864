package dev.winnow.core.model;

import java.util.List;

/** Stands before another model, to answer some requests for samples and scores itself. */
public interface ForwardingModel extends LanguageModel {
  LanguageModel model();

  @Override
  default ModelInfo info() {
    return model().info();
  }

  @Override
  default Prompt chat(List<Message> messages) {
    return model().chat(messages);
  }

  @Override
  default int countTokens(Prompt prompt) {
    return model().countTokens(prompt);
  }

  @Override
  default Proposal propose(ProposeRequest request) {
    return model().propose(request);
  }
}

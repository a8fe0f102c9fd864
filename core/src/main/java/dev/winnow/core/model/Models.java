package dev.winnow.core.model;

/** The models of a model worker. Thread-safe. */
@FunctionalInterface
public interface Models {
  /** Loads the model on first use. Ask again in each activity: an idle model may be unloaded. */
  LanguageModel get(ModelRef model);
}

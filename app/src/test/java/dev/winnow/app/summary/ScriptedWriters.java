package dev.winnow.app.summary;

import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.text.Transcript;

/** Offers {@link ScriptedWriter} to tests in other packages. */
public final class ScriptedWriters {
  private ScriptedWriters() {}

  public static LanguageModel create(int context) {
    return new ScriptedWriter(context);
  }

  public static Transcript transcript(int turns) {
    return ScriptedWriter.meeting("meeting", turns);
  }
}

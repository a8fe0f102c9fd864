package dev.winnow.app.document;

import dev.winnow.formats.document.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads documents, as a picocli mixin. */
public final class DocumentOptions {
  @Option(
      names = "--text-column",
      paramLabel = "NAME",
      description = "The column that holds the text. Default: text, or a usual name for it.")
  private @Nullable String textColumn;

  @Option(
      names = "--id-column",
      paramLabel = "NAME",
      description = "The column that holds the id. Default: id, or else a hash of the text.")
  private @Nullable String idColumn;

  @Option(
      names = "--gold-column",
      paramLabel = "NAME",
      description = "The column that holds the items known to be good. Default: keywords.")
  private @Nullable String goldColumn;

  public ReadOptions readOptions() {
    return new ReadOptions(textColumn, idColumn, goldColumn);
  }
}

package dev.winnow.app.evaluation;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** For evaluations in which a model writes text. A picocli mixin. */
final class TextsOption {
  @Option(
      names = "--texts",
      paramLabel = "FILE",
      description = "Also writes each text beside its reference, as JSON Lines.")
  @Nullable Path file;
}

package dev.winnow.app.evaluation;

import static java.util.stream.Collectors.joining;

import dev.winnow.app.cli.RunOptions;
import dev.winnow.core.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What every kind of evaluation takes. A picocli mixin. */
final class EvaluationOptions {
  @Parameters(paramLabel = "FILE", description = "The labeled set.")
  List<Path> files = List.of();

  @Option(names = "--limit", paramLabel = "N", description = "Takes only the first N inputs.")
  int limit = Integer.MAX_VALUE;

  @Option(names = "--model", description = "For the arms that name none.")
  @Nullable String model;

  @Option(names = "--html", paramLabel = "FILE", description = "Also writes a page with plots.")
  @Nullable Path html;

  @Mixin RunOptions run = new RunOptions();

  /** The inputs of all files, up to the limit. */
  <T> List<T> read(Function<Path, Stream<T>> reader) {
    if (files.isEmpty()) {
      throw new BadInputException("No file was given. Name a labeled set, or give --resume ID.");
    } else if (limit < 1) {
      throw new BadInputException("--limit is %d. Give 1 or more.".formatted(limit));
    }
    // One too many is enough to refuse them.
    return files.stream()
        .flatMap(reader)
        .limit(Math.min(limit, EvaluationService.MOST_TRIALS + 1))
        .toList();
  }

  String title(String job) {
    return files.stream()
        .map(file -> String.valueOf(file.getFileName()))
        .collect(joining(", ", job + " on ", ""));
  }
}

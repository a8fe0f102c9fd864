package dev.winnow.app.session;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.RunOptions;
import dev.winnow.app.document.DocumentOptions;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.session.SessionPlanner.Planned;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.Method;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.task.TaskFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow suggest}. */
@Command(
    name = "suggest",
    description = "Runs a feedback session on each document.",
    sortOptions = false)
public final class SuggestCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A text, or a table with a 'text' column.")
  private List<Path> files = List.of();

  @Option(names = "--task", description = "keywords (the default), answers or a YAML file.")
  private String task = "keywords";

  @Option(
      names = "--labeler",
      description =
          "human, gold, qa, judge or a URL. Default: gold where there is any, else human on a"
              + " terminal, else the task's own.")
  private @Nullable String labeler;

  @Option(names = "--steps", paramLabel = "N", description = "Stops after N steps.")
  private @Nullable Integer steps;

  @Option(names = "--good", paramLabel = "N", description = "Stops at N GOOD items.")
  private @Nullable Integer good;

  @Option(names = "--bad-run", paramLabel = "N", description = "Stops at N BAD items in a row.")
  private @Nullable Integer badRun;

  @Option(names = "--decoding", description = "search (the default) or sample.")
  private Decoding.@Nullable Method decoding;

  @Option(names = "--method", description = "${COMPLETION-CANDIDATES}. Default: feedback.")
  private Method method = Method.FEEDBACK;

  @Option(names = "--model", description = "A Hugging Face id, a folder or a server's URL.")
  private @Nullable String model;

  @Option(names = "--adapter", description = "A name, a folder or none. Default: the task's.")
  private @Nullable String adapter;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds sampling. Default: 0.")
  private long seed;

  @Option(names = "--undo", description = "With --resume: takes back your last label first.")
  private boolean undo;

  @Mixin private RunOptions run;
  @Mixin private DocumentOptions columns;

  private final Cli cli;

  SuggestCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() throws IOException {
    Optional<String> resumed = run.resume();
    if (resumed.isPresent()) {
      try (var suggesting = new Suggesting(cli, run.json(), 1)) {
        if (!files.isEmpty()) {
          cli.err().println("A resumed session keeps its own document and options.");
        }
        return suggesting.resume(resumed.get(), undo);
      }
    } else if (undo) {
      throw new BadInputException("--undo needs a session. Add --resume ID.");
    } else if (files.isEmpty()) {
      throw new BadInputException("No file was given. Try: winnow suggest examples/article.txt");
    }
    var options =
        new SessionOptions(
            TaskFiles.load(task),
            method,
            labeler,
            SessionOptions.stopRules(steps, good, badRun),
            decoding,
            model,
            adapter,
            seed);
    List<Document> documents =
        files.stream().flatMap(file -> Documents.read(file, columns.readOptions())).toList();
    List<Planned> planned =
        new SessionPlanner(cli.services(), new ModelService(cli))
            .plan(options, documents, cli.isInteractive());
    try (var suggesting = new Suggesting(cli, run.json(), planned.size())) {
      return suggesting.run(planned, run.fresh());
    }
  }
}

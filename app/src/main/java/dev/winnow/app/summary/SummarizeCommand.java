package dev.winnow.app.summary;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Errors;
import dev.winnow.app.cli.RunOptions;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.summary.Meeting;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.text.Transcript;
import dev.winnow.formats.summary.Languages;
import dev.winnow.formats.transcript.Transcripts;
import io.temporal.client.WorkflowFailedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow summarize}. All input is checked before the stack starts. */
@Command(name = "summarize", description = "Summarizes each meeting.", sortOptions = false)
public final class SummarizeCommand implements Callable<Integer> {
  private record Job(Transcript transcript, Plan plan) {}

  private final Cli cli;

  @Parameters(
      paramLabel = "FILE",
      description = "A transcript, a folder of them, or - for standard input.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--model",
      paramLabel = "M",
      description = "A Hugging Face id, a folder or a server's URL.")
  private @Nullable String model;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The transcript's, if it is found wrongly.")
  private @Nullable String language;

  @Mixin private Output output;
  @Mixin private RunOptions run;
  @Mixin private SettingsOptions options;

  SummarizeCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    if (run.resume().isPresent()) {
      return resume(run.resume().get());
    }
    List<Job> jobs = jobs();
    int exitCode = 0;
    try (Output.Writer writer = output.open(cli, run.json())) {
      cli.services().connectAhead();
      SummaryService service = new SummaryService(cli.services());
      for (Job job : jobs) {
        try {
          writer.write(SummaryProgress.await(cli, service, open(service, job)));
        } catch (WorkflowFailedException failure) {
          // One failed meeting holds up no other.
          exitCode = Math.max(exitCode, new Errors(cli).report(failure));
        }
      }
    }
    return exitCode;
  }

  private int resume(String id) {
    try (Output.Writer writer = output.open(cli, run.json())) {
      SummaryService service = new SummaryService(cli.services());
      writer.write(SummaryProgress.await(cli, service, service.resolve(cli.services().user(), id)));
    }
    return 0;
  }

  private List<Job> jobs() {
    if (files.isEmpty()) {
      throw new BadInputException(
          "There is nothing to summarize. Give a transcript, or --resume ID.");
    }
    files.forEach(output::requireOutside);
    SummarySettings settings = options.settings();
    List<Meeting> meetings =
        files.stream()
            .flatMap(file -> Transcripts.read(file).stream())
            .map(t -> Meeting.of(t, language == null ? Languages.of(t) : Languages.named(language)))
            .toList();
    ModelService models = new ModelService(cli);
    ModelInfo pinned = models.pin(model == null ? models.defaultSummaryModel() : model);
    return meetings.stream()
        .map(m -> new Job(m.transcript(), Plan.of(m, settings, pinned)))
        .toList();
  }

  private UUID open(SummaryService service, Job job) {
    String user = cli.services().user();
    SummaryService.Opened opened = service.open(user, job.transcript, job.plan, run.fresh());
    String name = job.transcript.id();
    if (opened.created()) {
      cli.err().printf("%s: starting run %s.%n", name, opened.run());
    } else if (service.isFinished(user, opened.run())) {
      cli.err()
          .printf("%s: run %s has finished before. --fresh starts anew.%n", name, opened.run());
    } else {
      cli.err().printf("%s: resuming run %s.%n", name, opened.run());
    }
    return opened.run();
  }
}

package dev.winnow.app;

import dev.winnow.app.audit.AuditCommand;
import dev.winnow.app.backup.BackupCommand;
import dev.winnow.app.backup.RestoreCommand;
import dev.winnow.app.bench.BenchCommand;
import dev.winnow.app.campaign.CampaignCommand;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.CommandFactory;
import dev.winnow.app.cli.CompletionCommand;
import dev.winnow.app.cli.Errors;
import dev.winnow.app.cli.Logging;
import dev.winnow.app.doctor.DoctorCommand;
import dev.winnow.app.evaluation.EvaluateCommand;
import dev.winnow.app.http.ServeCommand;
import dev.winnow.app.model.ModelCommand;
import dev.winnow.app.people.UserCommand;
import dev.winnow.app.session.SuggestCommand;
import dev.winnow.app.stack.DownCommand;
import dev.winnow.app.stack.StatusCommand;
import dev.winnow.app.stack.UpCommand;
import dev.winnow.app.summary.SummarizeCommand;
import dev.winnow.app.summary.SummaryCommand;
import dev.winnow.app.training.TrainCommand;
import dev.winnow.app.transcript.TranscriptCommand;
import dev.winnow.app.worker.WorkerCommand;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code winnow} command. */
@Command(
    name = "winnow",
    description = "Feedback sessions and meeting summaries on small language models.",
    versionProvider = Main.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    footer = "%n'winnow test' runs all the project's checks.",
    subcommands = {
      SuggestCommand.class,
      SummarizeCommand.class,
      SummaryCommand.class,
      TranscriptCommand.class,
      CampaignCommand.class,
      AuditCommand.class,
      TrainCommand.class,
      EvaluateCommand.class,
      ModelCommand.class,
      BenchCommand.class,
      UpCommand.class,
      DownCommand.class,
      StatusCommand.class,
      UserCommand.class,
      ServeCommand.class,
      WorkerCommand.class,
      BackupCommand.class,
      RestoreCommand.class,
      DoctorCommand.class,
      CompletionCommand.class
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Shows the version.")
  boolean version;

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String number = Main.class.getPackage().getImplementationVersion();
      return new String[] {"winnow " + Objects.toString(number, "(not built as a jar)")};
    }
  }

  private Main() {}

  public static void main(String[] arguments) {
    Settings settings = new Settings(System.getenv());
    Logging.configure(settings, arguments.length > 0 && arguments[0].matches("worker|serve"));
    System.exit(run(Cli.ofProcess(settings), arguments));
  }

  /** Runs one command and returns its exit code. */
  public static int run(Cli cli, String... arguments) {
    Errors errors = new Errors(cli);
    try {
      return new CommandLine(new Main(), new CommandFactory(cli))
          .setOut(cli.out())
          .setErr(cli.err())
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setParameterExceptionHandler((e, _) -> errors.reportUsage(e))
          .setExecutionExceptionHandler((e, _, _) -> errors.report(e))
          .execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
    } catch (Error e) {
      return errors.report(e);
    } finally {
      cli.out().flush();
      cli.err().flush();
    }
  }
}

package dev.winnow.app.transcript;

import com.google.common.base.CharMatcher;
import dev.winnow.app.cli.Cli;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.transcript.Transcripts;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.time.DurationFormatUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow transcript}. It needs no stack. */
@Command(name = "transcript", description = "Shows how a transcript is read.")
public final class TranscriptCommand implements Callable<Integer> {
  private final Cli cli;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A transcript, a folder of them, or - for standard input.")
  private List<Path> files;

  @Option(names = "--json", description = "Prints a line of JSON for each meeting.")
  private boolean json;

  TranscriptCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    List<Transcript> meetings =
        files.stream().flatMap(file -> Transcripts.read(file).stream()).toList();
    meetings.forEach(json ? cli::printJson : this::print);
    return 0;
  }

  private void print(Transcript meeting) {
    List<Turn> turns = meeting.turns();
    List<String> speakers =
        turns.stream().map(Turn::speaker).filter(Objects::nonNull).distinct().toList();
    printLine(
        "%s: %d %s, %s"
            .formatted(
                meeting.id(),
                turns.size(),
                turns.size() == 1 ? "turn" : "turns",
                speakers.isEmpty() ? "no speakers named" : "by " + String.join(", ", speakers)));
    for (int i = 0; i < turns.size(); i++) {
      Turn turn = turns.get(i);
      Double start = turn.start();
      String time =
          start == null
              ? ""
              : DurationFormatUtils.formatDuration((long) (start * 1000), "H:mm:ss") + "  ";
      String speaker = turn.speaker() == null ? "" : turn.speaker() + ": ";
      printLine("%5d  %s%s%s".formatted(i, time, speaker, turn.text()));
    }
  }

  /** Control characters in a transcript must not steer the terminal. */
  private void printLine(String line) {
    cli.out().println(CharMatcher.javaIsoControl().replaceFrom(line, ' '));
  }
}

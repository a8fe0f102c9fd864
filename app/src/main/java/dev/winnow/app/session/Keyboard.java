package dev.winnow.app.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.app.cli.Cli;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;

/** Where a person's keys come from: a terminal, or whatever is piped in. */
public interface Keyboard extends Closeable {
  int END = -1;

  static Keyboard of(Cli cli) throws IOException {
    return cli.isInteractive() && cli.in() == System.in
        ? new OnTerminal()
        : new Piped(new BufferedReader(new InputStreamReader(cli.in(), UTF_8)));
  }

  /** Waits for one key, which needs no Enter. */
  int key() throws IOException;

  /** Lets the person change a text. Empty if they gave up. */
  Optional<String> edit(String name, String text) throws IOException;

  /** Draws on stderr, so that stdout can go to a file. */
  final class OnTerminal implements Keyboard {
    private static final int CONTROL_C = 3;
    private static final int CONTROL_D = 4;
    private static final int ESCAPE = 27;
    private static final long ESCAPE_MILLIS = 30;

    private final Terminal terminal;

    private OnTerminal() throws IOException {
      terminal =
          TerminalBuilder.builder()
              .systemOutput(TerminalBuilder.SystemOutput.SysErr)
              .nativeSignals(false)
              .encoding(UTF_8)
              .build();
      terminal.enterRawMode();
    }

    @Override
    public int key() throws IOException {
      NonBlockingReader reader = terminal.reader();
      int key = reader.read();
      // The arrow down is ESC [ B, which must not count as "bad".
      if (key == ESCAPE && "[O".indexOf(reader.read(ESCAPE_MILLIS)) >= 0) {
        int next;
        do {
          next = reader.read(ESCAPE_MILLIS);
        } while (next >= ' ' && next < '@');
      }
      // In raw mode Ctrl-C is a key, not a signal.
      return key == CONTROL_C || key == CONTROL_D ? END : key;
    }

    @Override
    public Optional<String> edit(String name, String text) {
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .build();
      try {
        return Optional.of(reader.readLine("  " + name + ": ", null, text));
      } catch (UserInterruptException | EndOfFileException _) {
        return Optional.empty();
      }
    }

    @Override
    public void close() throws IOException {
      terminal.close();
    }
  }

  /** An edit is the next line that is not blank. */
  record Piped(BufferedReader reader) implements Keyboard {
    @Override
    public int key() throws IOException {
      return reader.read();
    }

    @Override
    public Optional<String> edit(String name, String text) {
      return reader.lines().filter(line -> !line.isBlank()).findFirst();
    }

    @Override
    public void close() {}
  }
}

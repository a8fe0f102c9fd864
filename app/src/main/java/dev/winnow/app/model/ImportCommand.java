package dev.winnow.app.model;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.cli.Cli;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow model import}. */
@Command(name = "import", description = "Adds a LoRA adapter from a folder in PEFT's format.")
final class ImportCommand implements Runnable {
  @Parameters(paramLabel = "FOLDER")
  private Path folder = Path.of("");

  @Option(names = "--name", description = "Default: the folder's name.")
  private @Nullable String name;

  @Option(names = "--model", description = "Its base. Default: the one that the adapter names.")
  private @Nullable String model;

  @Option(names = "--replace", description = "Takes the name from an adapter that has it.")
  private boolean replace;

  private final Cli cli;

  ImportCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    String chosen =
        requireNonNullElse(name, String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    String hash = new AdapterService(cli.services()).add(folder, chosen, model, replace);
    cli.out().println(chosen + " " + hash);
  }
}

package dev.winnow.app.audit;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code winnow audit export}. */
@Command(name = "export", description = "Writes a bundle that verifies with no database.")
final class ExportCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "FILE", description = "A new file, such as record.jsonl.")
  Path file;

  @Parameters(
      index = "1..*",
      paramLabel = "ID",
      description = "Sessions, runs or campaigns. Default: the whole record, with its seals.")
  List<String> ids = List.of();

  private final Cli cli;

  ExportCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException("%s exists already. Give another name.".formatted(file));
    }
    var service = new AuditService(cli.services().database());
    Path target = file.toAbsolutePath().normalize();
    Path partial = createPartial(target);
    try {
      try (Writer out = Files.newBufferedWriter(partial)) {
        service.export(cli.services().user(), ids, target.toString(), out);
      }
      Files.move(partial, target);
    } finally {
      Files.deleteIfExists(partial);
    }
    cli.err().printf("Wrote %s. It holds the texts, and only you can read it.%n", file);
    return 0;
  }

  /** Temporary files are private to their owner, and the bundle stays so. */
  private Path createPartial(Path target) {
    try {
      Path partial = Files.createTempFile(target.getParent(), "bundle", ".partial");
      partial.toFile().deleteOnExit();
      return partial;
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot write %s. Give a folder that exists and is yours.".formatted(file), e);
    }
  }
}

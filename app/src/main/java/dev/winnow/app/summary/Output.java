package dev.winnow.app.summary;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import dev.winnow.core.summary.Summary;
import dev.winnow.formats.summary.SummaryFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where summaries go and in which format. A picocli mixin. */
final class Output {
  @Option(names = "--format", description = "markdown (the default), json or html.")
  private @Nullable SummaryFormat chosen;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Writes a file for each meeting there, instead of printing.")
  private @Nullable Path folder;

  /** Checks the options. Close the result once every summary is written. */
  Writer open(Cli cli, boolean json) {
    if (json && chosen != null && chosen != SummaryFormat.JSON) {
      throw new BadInputException("--json and --format exclude each other. Give one of them.");
    }
    if (folder != null) {
      try {
        Files.createDirectories(folder);
      } catch (IOException e) {
        throw unwritable(folder, e);
      }
    }
    return new Writer(
        cli, json ? SummaryFormat.JSON : chosen == null ? SummaryFormat.MARKDOWN : chosen, folder);
  }

  /** The same command would otherwise take its own summaries for meetings the next time. */
  void requireOutside(Path input) {
    if (folder != null
        && folder.toAbsolutePath().normalize().startsWith(input.toAbsolutePath().normalize())) {
      throw new BadInputException(
          "--out is inside %s, which is read. Give another folder.".formatted(input));
    }
  }

  private static BadInputException unwritable(Path path, IOException cause) {
    return new BadInputException(path + " cannot be written. Give --out another folder.", cause);
  }

  /** Writes each summary as it comes, except into a printed page, which holds them all. */
  static final class Writer implements AutoCloseable {
    private static final int LONGEST_NAME = 60;

    private final Cli cli;
    private final SummaryFormat format;
    private final @Nullable Path folder;
    private final List<Summary> page = new ArrayList<>();
    private String gap = "";

    private Writer(Cli cli, SummaryFormat format, @Nullable Path folder) {
      this.cli = cli;
      this.format = format;
      this.folder = folder;
    }

    void write(Summary summary) {
      if (folder != null) {
        save(summary, folder.resolve(fileName(summary)));
      } else if (format == SummaryFormat.HTML) {
        page.add(summary);
      } else {
        cli.out().append(gap).append(format.write(List.of(summary))).flush();
        gap = format == SummaryFormat.MARKDOWN ? "\n" : "";
      }
    }

    @Override
    public void close() {
      if (!page.isEmpty()) {
        cli.out().append(format.write(page)).flush();
      }
    }

    /** With the run and the version in it, no transcript and no other summary is overwritten. */
    private String fileName(Summary summary) {
      String name =
          StringUtils.left(summary.id(), LONGEST_NAME).replaceAll("[^\\p{L}\\p{N}-]+", "_");
      return "%s.%.8s.v%d.%s".formatted(name, summary.run(), summary.version(), format.extension());
    }

    private void save(Summary summary, Path file) {
      try {
        Files.writeString(file, format.write(List.of(summary)));
      } catch (IOException e) {
        throw unwritable(file, e);
      }
      cli.out().println(file);
    }
  }
}

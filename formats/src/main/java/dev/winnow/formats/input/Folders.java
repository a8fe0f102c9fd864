package dev.winnow.formats.input;

import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The files that a path stands for. */
public final class Folders {
  private Folders() {}

  /**
   * The path itself or, for a folder, all files below it that have one of the extensions, by name.
   * Hidden files and Office's lock files are left out.
   */
  public static List<Path> files(Path path, Set<String> extensions) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> walk = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          walk.filter(file -> extensions.contains(Input.extension(file)))
              .filter(file -> !Files.isDirectory(file) && !isHidden(path.relativize(file)))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new BadInputException(
            "%s has no file to read. A folder is searched for .%s."
                .formatted(path, String.join(", .", extensions.stream().sorted().toList())));
      }
      return files;
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(
          "%s cannot be listed (%s). Check its permissions and links."
              .formatted(path, e.getMessage()),
          e);
    }
  }

  /** A name for what the file holds: its path below {@code root}, without the extension. */
  public static String id(Path root, Path file, Input input) {
    return root.equals(file)
        ? input.stem()
        : root.relativize(file).resolveSibling(input.stem()).toString();
  }

  private static boolean isHidden(Path relative) {
    return IntStream.range(0, relative.getNameCount())
        .mapToObj(i -> relative.getName(i).toString())
        .anyMatch(name -> name.startsWith(".") || name.startsWith("~$"));
  }
}

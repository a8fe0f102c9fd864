package dev.winnow.app.model;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** A folder that appears whole or not at all, and never in place of anything but an empty one. */
final class NewFolder {
  /** Writes the folder's files. */
  interface Content {
    void write(Path folder) throws IOException;
  }

  private final Path target;

  NewFolder(Path target) throws IOException {
    this.target = target.toAbsolutePath().normalize();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isDirectory(target, LinkOption.NOFOLLOW_LINKS)
            && MoreFiles.listFiles(target).isEmpty())) {
      throw new BadInputException(
          target + " exists already. Name a new folder, or remove that one.");
    }
  }

  void fill(Content content) throws IOException {
    Path partial = target.resolveSibling(".winnow-export-" + UUID.randomUUID());
    Thread onInterrupt = new Thread(() -> remove(partial));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      content.write(Files.createDirectories(partial));
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new BadInputException(
          "%s could not be written (%s). Choose a place with room and permission."
              .formatted(target, e.getMessage()),
          e);
    } finally {
      remove(partial);
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }

  private static void remove(Path partial) {
    try {
      if (Files.exists(partial)) {
        MoreFiles.deleteRecursively(partial, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

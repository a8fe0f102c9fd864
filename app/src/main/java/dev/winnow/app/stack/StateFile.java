package dev.winnow.app.stack;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A small text file of the local stack. A missing one reads as empty. */
record StateFile(Path path) {
  StateFile(Path folder, String name) {
    this(folder.resolve(name));
  }

  /** One spelling for a folder, whatever links lead to it and whether or not it exists yet. */
  static Path canonical(Path folder) {
    try {
      return folder.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String read() {
    if (!Files.exists(path)) {
      return "";
    }
    try {
      return new String(Files.readAllBytes(path), StandardCharsets.UTF_8).strip();
    } catch (NoSuchFileException _) {
      return "";
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path, e);
    }
  }

  /** Replaces the file at once, with one that only the user can read. */
  void write(String text) {
    try {
      Path draft = Files.createTempFile(path.getParent(), "draft", null);
      Files.writeString(draft, text + "\n", WRITE, SYNC);
      Files.move(draft, path, ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + path, e);
    }
  }

  void delete() {
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot delete " + path, e);
    }
  }
}

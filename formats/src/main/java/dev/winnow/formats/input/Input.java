package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteStreams;
import com.google.common.io.CharStreams;
import com.google.common.io.Closer;
import com.google.common.io.MoreFiles;
import dev.winnow.core.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** One file that a user named. Closing it closes all that was opened from it. Not thread safe. */
public final class Input implements AutoCloseable {
  /** What the first bytes say that the file is. */
  public enum Kind {
    TEXT,
    PDF,
    WORD,
    WORKBOOK
  }

  private static final Path STANDARD_INPUT = Path.of("-");

  private final Closer opened = Closer.create();
  private final Path path;
  private Path file;
  private Kind kind = Kind.TEXT;

  private Input(Path path) {
    this.path = path;
    this.file = path;
  }

  /** Opens a file or a pipe of at most {@code maxBytes}; {@code -} is standard input. */
  public static Input open(Path path, long maxBytes) {
    Input input = new Input(path);
    try {
      input.inspect(maxBytes);
      return input;
    } catch (IOException e) {
      input.close();
      throw input.unreadable(e);
    } catch (RuntimeException e) {
      input.close();
      throw e;
    }
  }

  private void inspect(long maxBytes) throws IOException {
    if (path.equals(STANDARD_INPUT)) {
      spool(System.in, maxBytes);
    } else if (!Files.isRegularFile(path)) {
      spool(closing(Files.newInputStream(path)), maxBytes);
    }
    if (Files.size(file) == 0) {
      throw bad("is empty. Give a file that has text in it.");
    }
    requireAtMost(maxBytes);
    try (InputStream bytes = Files.newInputStream(file)) {
      kind = kindOf(new String(bytes.readNBytes(5), ISO_8859_1));
    }
  }

  /** A pipe can be read only once, and finding the format takes several looks. */
  private void spool(InputStream pipe, long maxBytes) throws IOException {
    file = temporaryFile();
    try (OutputStream copy = Files.newOutputStream(file)) {
      ByteStreams.limit(pipe, maxBytes + 1).transferTo(copy);
    }
  }

  private Kind kindOf(String magic) {
    if (magic.startsWith("PK\3\4")) {
      return new OfficeArchive(this).kind();
    }
    if (magic.startsWith("\320\317\21\340")) {
      throw bad(
          "is an old Office file, or has a password. Save it as .docx or .xlsx with no password.");
    }
    if (magic.equals("{\\rtf")) {
      throw bad("is rich text (RTF). Save it as plain text or .docx.");
    }
    return magic.equals("%PDF-") ? Kind.PDF : Kind.TEXT;
  }

  public Kind kind() {
    return kind;
  }

  /** The file's name without its extension. */
  public String stem() {
    return path.equals(STANDARD_INPUT) ? "stdin" : MoreFiles.getNameWithoutExtension(path);
  }

  /** The extension in lower case, without its dot. */
  public String extension() {
    return extension(path);
  }

  static String extension(Path path) {
    return MoreFiles.getFileExtension(path).toLowerCase(Locale.ROOT);
  }

  /** All of a text file, with every line ended by a line feed alone. */
  public String text() {
    try (TextReader reader = reader(Limits.TEXT_CHARACTERS)) {
      return Cells.clean(CharStreams.toString(reader));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** The start of a text file, which is enough to tell its layout. */
  public String head() {
    try (TextReader reader = reader(Limits.TEXT_CHARACTERS)) {
      char[] head = new char[1 << 14];
      return new String(head, 0, Math.max(0, reader.read(head)));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  TextReader reader(int recordCharacters) throws IOException {
    return new TextReader(this, recordCharacters);
  }

  /** A message about the whole file; {@code problem} continues a sentence begun by its name. */
  public BadInputException bad(String problem) {
    return new BadInputException(name() + " " + problem);
  }

  /** A message about one place in the file, such as {@code line 3}. */
  public BadInputException bad(String place, String problem) {
    return new BadInputException(name() + ", " + place + ": " + problem);
  }

  BadInputException unreadable(IOException cause) {
    if (cause instanceof TextReader.NotText notText) {
      return bad(
          "line " + notText.line,
          "this is a binary file, or text in an encoding other than UTF-8, such as Windows-1252."
              + " Save it as UTF-8 (in Excel, as \"CSV UTF-8\" or .xlsx).");
    }
    return bad(
        switch (cause) {
          case NoSuchFileException _ -> "does not exist. Check the path.";
          case AccessDeniedException _ -> "cannot be read: permission denied. Check its owner.";
          default -> "cannot be read (" + cause.getMessage() + "). Check the path and the disk.";
        });
  }

  void requireAtMost(long bytes) throws IOException {
    if (Files.size(file) > bytes) {
      throw bad("is over the limit of " + (bytes >> 20) + " MB. Split it into smaller files.");
    }
  }

  BadInputException tooLong(int characters) {
    return bad(
        "has a text or row over the limit of %d million characters. Split it into shorter rows."
            .formatted(characters / 1_000_000));
  }

  Path file() {
    return file;
  }

  Path temporaryFile() throws IOException {
    Path temporary = Files.createTempFile("winnow-", ".input");
    temporary.toFile().deleteOnExit();
    closing(() -> Files.deleteIfExists(temporary));
    return temporary;
  }

  <T extends Closeable> T closing(T resource) {
    opened.register(resource);
    return resource;
  }

  private String name() {
    return path.equals(STANDARD_INPUT) ? "Standard input" : path.toString();
  }

  @Override
  public void close() {
    try {
      opened.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

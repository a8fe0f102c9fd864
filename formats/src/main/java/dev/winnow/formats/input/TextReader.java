package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.universalchardet.UniversalDetector;

/** The one place where bytes become text. It fails rather than replace a character. */
final class TextReader extends Reader {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final Input input;
  private final BufferedReader characters;
  private final int recordCharacters;
  private long read;

  TextReader(Input input, Charset charset, int recordCharacters) throws IOException {
    this.input = input;
    this.characters = input.closing(Files.newBufferedReader(input.file(), charset));
    this.recordCharacters = recordCharacters;
    characters.mark(1);
    if (characters.read() != BYTE_ORDER_MARK) {
      characters.reset();
    }
  }

  /** A guess at any other code page is not trusted: if wrong, it would garble text unnoticed. */
  static Charset charsetOf(Path file) throws IOException {
    String name = UniversalDetector.detectCharset(file);
    return name != null && name.matches("UTF-.*|WINDOWS-1252") ? Charset.forName(name) : UTF_8;
  }

  /** Starts the count of characters anew, so that the limit holds for each record. */
  void startRecord() {
    read = 0;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int count = characters.read(buffer, offset, length);
    for (int i = offset; i < offset + count; i++) {
      if (buffer[i] < '\7') {
        throw new CharacterCodingException();
      }
    }
    read += count;
    if (read > recordCharacters) {
      throw input.tooLong(recordCharacters);
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    characters.close();
  }
}

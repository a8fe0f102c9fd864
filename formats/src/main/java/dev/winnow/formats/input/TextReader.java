package dev.winnow.formats.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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

  /** Other code pages are refused: a wrong guess among them would garble text unnoticed. */
  static Charset charsetOf(Path file) throws IOException {
    String name = Objects.requireNonNullElse(UniversalDetector.detectCharset(file), "UTF-8");
    if (!name.matches("UTF-.*|US-ASCII|WINDOWS-1252")) {
      throw new CharacterCodingException();
    }
    return Charset.forName(name);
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

package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * The one place where bytes become text: UTF-8, or what a byte-order mark names. No code page is
 * guessed, since the same byte is £ in one and Ł in the next.
 */
final class TextReader extends Reader {
  /** Bytes that are not text. */
  static final class NotText extends IOException {
    final long line;

    NotText(long line) {
      this.line = line;
    }
  }

  private final Input input;
  private final Reader characters;
  private final int recordCharacters;
  private long read;
  private long line = 1;

  TextReader(Input input, int recordCharacters) throws IOException {
    this.input = input;
    this.recordCharacters = recordCharacters;
    BOMInputStream bytes =
        input.closing(
            BOMInputStream.builder()
                .setPath(input.file())
                .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get());
    // A stray byte becomes NUL, so that it is refused at its own line and not a buffer earlier.
    var decoder =
        Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8)
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .replaceWith("\0");
    this.characters = new BufferedReader(new InputStreamReader(bytes, decoder));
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
        throw new NotText(line);
      }
      line += buffer[i] == '\n' ? 1 : 0;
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

package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.ImmutableLongArray;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A workbook's table of strings. It holds all of the text, so it is kept on disk. */
final class SharedStrings {
  private static final String PART = "xl/sharedStrings.xml";
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final RandomAccessFile strings;
  private final ImmutableLongArray offsets;

  SharedStrings(Input input, OfficeArchive archive) throws IOException {
    Path file = input.temporaryFile();
    ImmutableLongArray.Builder ends = ImmutableLongArray.builder().add(0);
    if (archive.has(PART)) {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        Xml xml = archive.open(PART);
        long end = 0;
        while (xml.next("si")) {
          byte[] bytes = richText(xml).getBytes(UTF_8);
          out.write(bytes);
          end += bytes.length;
          ends.add(end);
        }
      }
    }
    offsets = ends.build();
    strings = input.closing(new RandomAccessFile(file.toFile(), "r"));
  }

  String get(int index) throws IOException {
    if (index < 0 || index >= offsets.length() - 1) {
      throw new IOException("No string " + index);
    }
    byte[] bytes = new byte[(int) (offsets.get(index + 1) - offsets.get(index))];
    strings.seek(offsets.get(index));
    strings.readFully(bytes);
    return new String(bytes, UTF_8);
  }

  /** The runs of the element that was just entered, without their phonetic guides. */
  static String richText(Xml xml) {
    StringBuilder text = new StringBuilder();
    int element = xml.depth();
    while (xml.nextWithin(element)) {
      switch (xml.name()) {
        case "t" -> xml.append(text, xml.text());
        case "rPh" -> xml.text();
        default -> {}
      }
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1), 16))));
  }
}

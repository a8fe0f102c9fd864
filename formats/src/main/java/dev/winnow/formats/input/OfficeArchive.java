package dev.winnow.formats.input;

import com.google.common.io.ByteStreams;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The zip file behind a .docx or an .xlsx. */
final class OfficeArchive {
  static final String WORKBOOK = "xl/workbook.xml";

  private final Input input;
  private final ZipFile zip;

  OfficeArchive(Input input) {
    this.input = input;
    try {
      zip = input.closing(new ZipFile(input.file().toFile()));
    } catch (IOException e) {
      throw damaged(input);
    }
  }

  Input.Kind kind() {
    if (has(WORKBOOK)) {
      return Input.Kind.WORKBOOK;
    }
    if (has(wordDocument())) {
      return Input.Kind.WORD;
    }
    throw input.bad("is an archive, but not a .docx or .xlsx file. Unpack it, or save it as one.");
  }

  /** Word for the web gives the main part another name. */
  String wordDocument() {
    return has("word/document.xml") ? "word/document.xml" : "word/document2.xml";
  }

  boolean has(String part) {
    return zip.getEntry(part) != null;
  }

  /** Reads no more of a part than its declared size, which is checked first. */
  Xml open(String part) {
    ZipEntry entry = zip.getEntry(part);
    if (entry == null || entry.getSize() < 0) {
      throw damaged(input);
    }
    long stored = Math.min(entry.getCompressedSize(), input.file().toFile().length());
    if (entry.getSize() > Math.max(Limits.FREE_EXPANSION_BYTES, stored * Limits.EXPANSION)) {
      throw input.bad(
          "unpacks to over the limit of %d times its size. Save it as CSV or plain text."
              .formatted(Limits.EXPANSION));
    }
    try {
      return new Xml(input, ByteStreams.limit(zip.getInputStream(entry), entry.getSize()));
    } catch (IOException e) {
      throw damaged(input);
    }
  }

  static BadInputException damaged(Input input) {
    return input.bad("is a damaged Office file. Open it in Word or Excel and save it again.");
  }
}

package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;

/** Makes and finds the files that the readers' tests read. */
public final class Samples {
  public static final Path ROOT = Path.of(System.getProperty("winnow.root"));
  public static final Path TRANSCRIPTS = ROOT.resolve("formats/src/test/resources/transcripts");

  private Samples() {}

  /** A file of the public corpora; the test is skipped where they are absent. */
  public static Path shared(String name) {
    Path file = ROOT.resolveSibling("shared/data").resolve(name);
    assumeTrue(Files.exists(file));
    return file;
  }

  public static Path write(Path file, String text) {
    return write(file, text.getBytes(UTF_8));
  }

  public static Path write(Path file, byte[] bytes) {
    try {
      Files.createDirectories(file.getParent());
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] zip(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : parts.keySet().stream().sorted().toList()) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(parts.get(name).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  public static byte[] word(String body) throws IOException {
    return zip(Map.of("word/document.xml", "<document><body>" + body + "</body></document>"));
  }

  /** Cell style 1 is a date, and style 2 is the format 0000. */
  public static byte[] workbook(String strings, String... sheets) throws IOException {
    Map<String, String> parts = new HashMap<>();
    StringBuilder listed = new StringBuilder();
    StringBuilder targets = new StringBuilder();
    for (int i = 1; i <= sheets.length; i++) {
      listed.append("<sheet name='Sheet%d' r:id='r%d'/>".formatted(i, i));
      targets.append("<Relationship Id='r%d' Target='s%d.xml'/>".formatted(i, i));
      parts.put("xl/s" + i + ".xml", "<worksheet>" + sheets[i - 1] + "</worksheet>");
    }
    parts.put("xl/workbook.xml", "<workbook xmlns:r='urn:r'>" + listed + "</workbook>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + targets + "</Relationships>");
    parts.put("xl/sharedStrings.xml", "<sst>" + strings + "</sst>");
    parts.put(
        "xl/styles.xml",
        "<styleSheet><numFmt numFmtId='164' formatCode='0000'/><cellXfs><xf numFmtId='0'/>"
            + "<xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></styleSheet>");
    return zip(parts);
  }

  /** A sheet's row of inline strings. */
  public static String row(String... cells) {
    StringBuilder row = new StringBuilder("<row>");
    for (String cell : cells) {
      row.append("<c t='inlineStr'><is><t>").append(cell).append("</t></is></c>");
    }
    return row + "</row>";
  }

  /** A page for each text. A line that starts with # is set in large type. */
  public static byte[] pdf(String... pages) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (PDDocument pdf = new PDDocument()) {
      pdf.setDocumentId(1L);
      PDType1Font font = new PDType1Font(Standard14Fonts.FontName.HELVETICA);
      for (String text : pages) {
        PDPage page = new PDPage();
        pdf.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
          content.beginText();
          content.newLineAtOffset(50, 750);
          for (String line : text.lines().toList()) {
            content.setFont(font, line.startsWith("#") ? 18 : 11);
            content.newLineAtOffset(0, -16);
            content.showText(line.replace("#", ""));
          }
          content.endText();
        }
      }
      pdf.save(bytes);
    }
    return bytes.toByteArray();
  }
}

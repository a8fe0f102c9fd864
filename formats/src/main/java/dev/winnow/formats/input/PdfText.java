package dev.winnow.formats.input;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** The text of a PDF. A heading is a short paragraph in larger type than the body. */
final class PdfText extends PDFTextStripper {
  private static final double HEADING_SCALE = 1.15;
  private static final int HEADING_CHARACTERS = 150;

  private record Block(String text, int size, int page) {}

  private final Input input;
  private final List<Block> blocks = new ArrayList<>();
  private final Multiset<Integer> sizes = HashMultiset.create();
  private final StringBuilder block = new StringBuilder();
  private int size;
  private boolean lineStart;

  private PdfText(Input input) {
    this.input = input;
  }

  static List<Paragraph> read(Input input) {
    try {
      input.requireAtMost(Limits.PDF_BYTES);
      try (PDDocument pdf = Loader.loadPDF(input.file().toFile())) {
        if (pdf.getNumberOfPages() > Limits.PDF_PAGES) {
          throw input.bad("is over the limit of " + Limits.PDF_PAGES + " pages. Split it.");
        }
        PdfText text = new PdfText(input);
        text.writeText(pdf, Writer.nullWriter());
        return text.paragraphs();
      }
    } catch (BadInputException e) {
      throw e;
    } catch (InvalidPasswordException e) {
      throw input.bad("has a password. Save a copy without one.");
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw input.bad("is a damaged PDF. Export it again, or save it as text.");
    }
  }

  private List<Paragraph> paragraphs() {
    if (blocks.isEmpty()) {
      throw input.bad("has no text. If it is a scan, run text recognition (OCR) on it first.");
    }
    int body = sizes.elementSet().stream().max(Comparator.comparing(sizes::count)).orElseThrow();
    return blocks.stream()
        .map(each -> new Paragraph(each.text(), isHeading(each, body), each.page(), each.page()))
        .toList();
  }

  private static boolean isHeading(Block block, int bodySize) {
    return block.size() > bodySize * HEADING_SCALE && block.text().length() <= HEADING_CHARACTERS;
  }

  @Override
  protected void writeString(String text, List<TextPosition> positions) {
    if (positions.isEmpty()) {
      return;
    }
    int runSize = Math.round(positions.getFirst().getYScale());
    if (lineStart && runSize != size) {
      writeParagraphEnd();
    }
    size = block.isEmpty() ? runSize : size;
    lineStart = false;
    block.append(text);
    sizes.add(runSize, text.length());
    if (sizes.size() > Limits.TEXT_CHARACTERS) {
      throw input.tooLong(Limits.TEXT_CHARACTERS);
    }
  }

  @Override
  protected void writeWordSeparator() {
    block.append(' ');
  }

  @Override
  protected void writeLineSeparator() {
    block.append('\n');
    lineStart = true;
  }

  @Override
  protected void writeParagraphEnd() {
    String text = Cells.trim(Cells.clean(block.toString()));
    if (!text.isEmpty()) {
      blocks.add(new Block(text, size, getCurrentPageNo()));
    }
    block.setLength(0);
  }

  @Override
  protected void endPage(PDPage page) {
    writeParagraphEnd();
  }
}

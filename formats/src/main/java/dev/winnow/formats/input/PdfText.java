package dev.winnow.formats.input;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** The text of a PDF. A heading is a short paragraph in larger type than the body. */
final class PdfText extends PDFTextStripper {
  private static final double HEADING_SCALE = 1.15;
  private static final int HEADING_CHARACTERS = 150;
  private static final int PAGES_NAMED = 20;

  private record Block(String text, int size, int page) {}

  private final Input input;
  private final BoundedPdf file;
  private final List<Block> blocks = new ArrayList<>();
  private final Multiset<Integer> sizes = HashMultiset.create();
  private final StringBuilder block = new StringBuilder();
  private final List<Integer> unreadablePages = new ArrayList<>();
  private PageInk ink = new PageInk();
  private int glyphs;
  private int size;
  private boolean lineStart;

  private PdfText(Input input, BoundedPdf file) {
    this.input = input;
    this.file = file;
  }

  static List<Paragraph> read(Input input) {
    try {
      input.requireAtMost(Limits.PDF_BYTES);
      BoundedPdf file = new BoundedPdf(input);
      try (PDDocument pdf = file.parse()) {
        if (pdf.getNumberOfPages() > Limits.PDF_PAGES) {
          throw input.bad("is over the limit of " + Limits.PDF_PAGES + " pages. Split it.");
        }
        PdfText text = new PdfText(input, file);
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
    if (!unreadablePages.isEmpty()) {
      throw input.bad(
          unreadablePages.stream()
                  .limit(PAGES_NAMED)
                  .map(page -> "page " + page)
                  .collect(Collectors.joining(", "))
              + (unreadablePages.size() > PAGES_NAMED ? " and more" : ""),
          "there are only pictures, and no text to read. Run text recognition (OCR) on the file or,"
              + " if they show no text, save a copy without these pages.");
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
  protected void startPage(PDPage page) {
    ink = new PageInk();
    glyphs = 0;
    page.getContentStreams().forEachRemaining(content -> file.use(content.getCOSObject()));
  }

  @Override
  public void showForm(PDFormXObject form) throws IOException {
    file.use(form.getCOSObject());
    super.showForm(form);
  }

  @Override
  public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
    file.use(form.getCOSObject());
    super.showTransparencyGroup(form);
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    ink.operator(operator.getName());
    if (drawsPicture(operator.getName(), operands)) {
      ink.picture(getGraphicsState().getCurrentTransformationMatrix());
    }
    super.processOperator(operator, operands);
  }

  private boolean drawsPicture(String operator, List<COSBase> operands) {
    return operator.equals(OperatorName.BEGIN_INLINE_IMAGE)
        || (operator.equals(OperatorName.DRAW_OBJECT)
            && !operands.isEmpty()
            && operands.getFirst() instanceof COSName name
            && getResources().isImageXObject(name));
  }

  /** PDFBox holds all of a page's glyphs before it writes any. */
  @Override
  protected void showGlyph(Matrix place, PDFont font, int code, Vector advance) throws IOException {
    if (++glyphs > Limits.PDF_PAGE_CHARACTERS) {
      throw input.bad(
          "page " + getCurrentPageNo(),
          "this is over the limit of %d characters a page. Save the file as plain text."
              .formatted(Limits.PDF_PAGE_CHARACTERS));
    }
    if (font.toUnicode(code) == null) {
      ink.namelessGlyph();
    }
    super.showGlyph(place, font, code, advance);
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
    ink.text(text);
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
    if (ink.isUnreadable(page.getCropBox())) {
      unreadablePages.add(getCurrentPageNo());
    }
  }
}

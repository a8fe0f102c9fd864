package dev.winnow.formats.input;

import java.util.List;

/** A paragraph of a PDF or Word file, with the pages that it starts and ends on. */
public record Paragraph(String text, boolean heading, int firstPage, int lastPage) {
  /** The paragraphs of a file whose kind is PDF or WORD. */
  public static List<Paragraph> read(Input input) {
    return input.kind() == Input.Kind.PDF ? PdfText.read(input) : WordText.read(input);
  }
}

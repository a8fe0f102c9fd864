package dev.winnow.formats.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PdfTextTest {
  private static final String SCAN = "q 600 0 0 780 0 0 cm /Picture Do Q ";

  @TempDir Path folder;

  static Stream<String> pagesThatMayShowWords() {
    return Stream.of(
        SCAN,
        SCAN + text("- 2 -"),
        "/Framed Do",
        "q 600 0 0 10 0 0 cm /Picture Do Q ".repeat(78),
        "600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI ",
        "0 0 m " + "1 2 3 4 5 6 c ".repeat(500) + "f");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("pagesThatMayShowWords")
  void namesThePagesThatAreOnlyPictures(String commands) throws IOException {
    Pdfs pdf = new Pdfs().picture("Picture", 1).form("Framed", SCAN).pages(2, commands);
    assertThatThrownBy(() -> read(pdf))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("a.pdf, page 2, page 3: ", "OCR");
  }

  @Test
  void readsPastBlankPagesLogosAndScansWithATextLayer() throws IOException {
    Pdfs pdf =
        new Pdfs()
            .picture("Picture", Limits.PDF_STREAM_BYTES + 1)
            .pages(1, "")
            .pages(1, "q 80 0 0 40 0 0 cm /Picture Do Q 0 0 m 600 0 l S")
            .pages(1, SCAN + text("Recognized."));
    assertThat(read(pdf)).containsExactly("Hello.", "Recognized.");
  }

  @Test
  void readsAFileThatIsLockedOnlyAgainstEditing() throws IOException {
    assertThat(read(new Pdfs().pages(1, text("More.")).locked()))
        .containsExactly("Hello.", "More.");
  }

  private static String text(String words) {
    return "BT /F 11 Tf 50 700 Td (" + words + ") Tj ET";
  }

  private List<String> read(Pdfs pdf) throws IOException {
    Path file = Samples.write(folder.resolve("a.pdf"), pdf.bytes());
    try (Input input = Input.open(file, Limits.FILE_BYTES)) {
      return Paragraph.read(input).stream().map(Paragraph::text).toList();
    }
  }
}

package dev.winnow.formats.input;

import static dev.winnow.formats.input.Samples.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.formats.transcript.Transcripts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTest {
  private static final String SENTENCE = "Björn’s café takes “€5” – naïve.";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-32BE,true",
    "windows-1252,false"
  })
  void readsUsualEncodingsHoweverLateTheFirstAccentComes(String charset, boolean mark) {
    for (String text : new String[] {SENTENCE, "Plain words.\n".repeat(20_000) + "Zoë"}) {
      byte[] bytes = ((mark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));
      assertThat(text(write(folder.resolve("a.txt"), bytes))).isEqualTo(text);
    }
  }

  @Test
  void readsAnyShortUtf8Text() {
    Random random = new Random(7);
    int[] letters = "éüßñøłčşğ’“—€°µ×αβБжשع日本한😀\u00A0".codePoints().toArray();
    for (int i = 0; i < 1500; i++) {
      StringBuilder text = new StringBuilder();
      for (int count = 1 + random.nextInt(7); count > 0; count--) {
        text.append("the model of ", 0, random.nextInt(14));
        text.appendCodePoint(letters[random.nextInt(letters.length)]);
      }
      assertThat(text(write(folder.resolve("a.txt"), text.toString()))).isEqualTo(text.toString());
    }
  }

  @Test
  void readsUtf8WhoseOnlyMarkIsAlsoValidInAnotherEncoding() {
    for (char mark = 0xA1; mark < 0x500; mark++) {
      String text = "It turns by 360" + mark + " at once.";
      assertThat(text(write(folder.resolve("a.txt"), text))).isEqualTo(text);
    }
  }

  @Test
  void refusesOtherCodePagesRatherThanGuess() {
    String russian = "Сегодня мы обсудили бюджет и решили отказаться от второй лицензии.";
    assertRefused(
        write(folder.resolve("a.txt"), russian.getBytes(Charset.forName("windows-1251"))), "UTF-8");
  }

  @Test
  void refusesMissingEmptyAndBinaryFiles() throws IOException {
    byte[] noise = new byte[4096];
    new Random(1).nextBytes(noise);
    assertRefused(folder.resolve("absent.txt"), "does not exist");
    assertRefused(Files.createDirectory(folder.resolve("bare")), "has no file to read");
    assertRefused(write(folder.resolve("empty.txt"), ""), "is empty");
    assertRefused(write(folder.resolve("blank.txt"), "\uFEFF \n\n"), "has no");
    assertRefused(write(folder.resolve("noise.csv"), noise), "binary file");
    assertRefused(write(folder.resolve("late.txt"), "word ".repeat(9000) + "\0"), "binary file");
    assertRefused(write(folder.resolve("a.zip"), Samples.zip(Map.of("a", "b"))), "is an archive");
    assertRefused(write(folder.resolve("a.docx"), "PK\3\4 cut short"), "damaged Office file");
    assertRefused(write(folder.resolve("a.pdf"), "%PDF-1.7 cut short"), "damaged PDF");
    assertRefused(write(folder.resolve("scan.pdf"), Samples.pdf("")), "OCR");
    assertRefused(folder.resolve("empty.txt/below"), "cannot be read");
  }

  @Test
  void refusesWhatIsOverALimit() throws IOException {
    String deep = "{\"text\":" + "[".repeat(100_000);
    assertRefused(write(folder.resolve("deep.json"), deep), "limit of 100 levels");
    assertRefused(write(folder.resolve("long.txt"), "word ".repeat(3_300_000)), "16 million");
    byte[] bomb = Samples.word(" ".repeat(40 << 20));
    assertRefused(write(folder.resolve("bomb.docx"), bomb), "100 times its size");
    Path huge = folder.resolve("huge.vtt");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(Limits.TRANSCRIPT_FILE_BYTES + 1);
    }
    assertThatThrownBy(() -> Transcripts.read(huge)).hasMessageContaining("limit of 64 MB");
  }

  @Test
  void readsNoExternalEntity() throws IOException {
    Path other = write(folder.resolve("other.txt"), "private words");
    String xml =
        "<!DOCTYPE d [<!ENTITY e SYSTEM '%s'>]><d><p><t>&e;</t></p></d>".formatted(other.toUri());
    Path file = write(folder.resolve("a.docx"), Samples.zip(Map.of("word/document.xml", xml)));
    assertRefused(file, "damaged Office file");
  }

  @Test
  void readsStandardInputByContent() {
    InputStream original = System.in;
    try {
      System.setIn(new ByteArrayInputStream("Ana: Hello.\nBo: Hi.".getBytes(UTF_8)));
      assertThat(Transcripts.read(Path.of("-")).getFirst().turns()).hasSize(2);
      System.setIn(new ByteArrayInputStream("id,text\na,One\nb,Two".getBytes(UTF_8)));
      try (var documents = Documents.read(Path.of("-"), ReadOptions.DEFAULT)) {
        assertThat(documents.map(document -> document.id())).containsExactly("a", "b");
      }
      assertRefused(Path.of("-"), "Standard input is empty");
    } finally {
      System.setIn(original);
    }
  }

  private static String text(Path file) {
    try (Input input = Input.open(file, Limits.FILE_BYTES)) {
      return input.text();
    }
  }

  private static void assertRefused(Path file, String cause) {
    String name = file.toString().equals("-") ? "Standard input" : file.toString();
    assertThatThrownBy(() -> Transcripts.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(name, cause);
    assertThatThrownBy(() -> Documents.read(file, ReadOptions.DEFAULT).close())
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(name, cause);
  }
}

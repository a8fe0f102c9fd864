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
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    "UTF-32LE,true",
    "UTF-32BE,true"
  })
  void readsUsualEncodingsHoweverLateTheFirstAccentComes(String charset, boolean mark) {
    for (String text : new String[] {SENTENCE, "Plain words.\n".repeat(20_000) + "Zoë"}) {
      byte[] bytes = ((mark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));
      assertThat(text(write(folder.resolve("a.txt"), bytes))).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1250,Łukasz",
    "windows-1251,Сегодня",
    "windows-1252,£5 for Núñez",
    "windows-1254,Yıldız",
    "x-MacRoman,café",
    "Shift_JIS,会議"
  })
  void namesTheFirstLineThatIsInACodePage(String charset, String words) {
    for (String line : List.of("Plain words.", "{\"text\": \"a\"}", "speaker,text")) {
      String text = (line + "\n").repeat(3000) + words + "\n";
      Path file = write(folder.resolve("a.txt"), text.getBytes(Charset.forName(charset)));
      assertRefused(file, "line 3001: this is a binary file, or text in an encoding other than");
    }
  }

  @Test
  void keepsAReplacementCharacterThatTheFileHolds() {
    assertThat(text(write(folder.resolve("a.txt"), "Zo\uFFFD"))).isEqualTo("Zo\uFFFD");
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
    assertThatThrownBy(() -> Documents.read(file, ReadOptions.DEFAULT).forEach(_ -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(name, cause);
  }
}

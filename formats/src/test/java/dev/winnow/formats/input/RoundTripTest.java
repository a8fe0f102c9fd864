package dev.winnow.formats.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.text.Document;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.formats.transcript.Transcripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** What is written in a layout is read back, whatever marks the text holds. */
class RoundTripTest {
  @Property(tries = 200, seed = "1")
  void tables(@ForAll("texts") List<String> texts, @ForAll("separators") String separator)
      throws IOException {
    String table =
        texts.stream()
            .map(text -> "x" + separator + '"' + text.replace("\"", "\"\"") + '"')
            .collect(joining("\r\n", "id" + separator + "text\r\n", ""));
    List<Document> documents =
        reading(
            table,
            file -> {
              try (var read = Documents.read(file, ReadOptions.DEFAULT)) {
                return read.toList();
              }
            });
    assertThat(documents).extracting(Document::text).isEqualTo(texts);
    assertThat(documents).extracting(Document::id).doesNotHaveDuplicates();
  }

  @Property(tries = 200, seed = "2")
  void transcripts(@ForAll("turns") List<Turn> turns, @ForAll("layouts") String layout)
      throws IOException {
    String text =
        turns.stream()
            .map(turn -> layout.formatted(turn.speaker(), turn.text()))
            .collect(joining("\n\n"));
    assertThat(reading(text, Transcripts::read).getFirst().turns()).isEqualTo(turns);
  }

  @Provide
  Arbitrary<List<String>> texts() {
    return phrases("text", "id", ",", ";", "\t", "|", "\"", "\n", "é", "😀", "=1+1")
        .list()
        .ofMinSize(1)
        .ofMaxSize(30);
  }

  @Provide
  Arbitrary<String> separators() {
    return Arbitraries.of(",", ";", "\t", "|");
  }

  @Provide
  Arbitrary<List<Turn>> turns() {
    return Combinators.combine(
            Arbitraries.of("Ana Ruiz", "Björn Li", "Speaker 3", "PhD B"),
            phrases("concern:", "Ana:", "9:15", "-->", "a < b", "Q&A", "{gap}", "42", "NOTE", "é,"))
        .as((speaker, text) -> new Turn(speaker, 65.0, text))
        .list()
        .ofMinSize(1)
        .ofMaxSize(12);
  }

  @Provide
  Arbitrary<String> layouts() {
    return Arbitraries.of(
        "01:05.000 --> 01:06.000\n<v %s>%s</v>",
        "7\n00:01:05,000 --> 00:01:06,000\n%s: %s",
        "%s  1:05\n%s",
        "[%s] 00:01:05\n%s",
        "00:01:05\n\n%s: %s",
        "[1:05] %s: %s");
  }

  private static Arbitrary<String> phrases(String... words) {
    return Arbitraries.of(words)
        .list()
        .ofMaxSize(6)
        .map(list -> list.stream().collect(joining(" ", "We said ", ".")).replace(" .", "."));
  }

  private static <T> T reading(String text, Function<Path, T> reader) throws IOException {
    Path file = Files.createTempFile("winnow-test", ".csv");
    try {
      return reader.apply(Samples.write(file, text));
    } finally {
      Files.delete(file);
    }
  }
}

package dev.winnow.formats.input;

import static dev.winnow.formats.input.Samples.row;
import static dev.winnow.formats.input.Samples.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.BadInputException;
import dev.winnow.core.text.Transcript;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.LabeledItems;
import dev.winnow.formats.document.Questions;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.formats.transcript.Transcripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a file holds, a reader gives a sound result or a message that names the file. */
class FuzzTest {
  private static final List<String> PIECES =
      List.of(
          "\"",
          "\n",
          "\n\n",
          "\r",
          ",",
          ";",
          "\t",
          ":",
          ": ",
          "{",
          "}",
          "[",
          "]",
          "null",
          "-->",
          "<v ",
          ">",
          "&#99999999;",
          "&#0;",
          "&#x;",
          "1:05",
          "99999999999",
          "-1",
          "1e999",
          "😀",
          "\u2028",
          "\u00A0",
          "[]",
          "{}",
          "text",
          "**");
  private static final List<String> DOCUMENTS =
      List.of(
          "id,text,keywords,item,label\na,\"One, two\",\"['x', 'y']\",x,GOOD\nb,Three,z,z,BAD\n",
          "text\tquestion\tanswer\nOne\tWhy?\tSo\n",
          "{\"text\":\"Ana went\",\"label\":[[0,3,\"P\"]]}\n{\"text\":\"b\",\"keywords\":[\"b\"]}",
          "[{\"id\":1,\"data\":{\"text\":\"a\"},\"annotations\":[{\"result\":[{\"value\":{\"text\":\"a\"}}]}]}]",
          "{\"data\":[{\"paragraphs\":[{\"context\":\"a\",\"qas\":[{\"question\":\"q\",\"answers\":[{\"text\":\"a\"}]}]}]}]}",
          "{\"sections\":[{\"section\":1,\"text\":\"a\"}],\"questions\":[{\"sections\":[1],\"question\":\"q\",\"answer\":\"a\"}]}");

  @TempDir Path folder;

  @Test
  void editedTextFiles() throws IOException {
    List<String> seeds = new ArrayList<>(DOCUMENTS);
    for (Path file : Folders.files(Samples.TRANSCRIPTS, Set.of("txt", "vtt", "srt", "json"))) {
      seeds.add(Files.readString(file));
    }
    Random random = new Random(11);
    for (int i = 0; i < Integer.getInteger("fuzz", 1500); i++) {
      check(edited(seeds.get(i % seeds.size()), random).getBytes(UTF_8));
    }
  }

  @Test
  void editedOfficeXml() throws IOException {
    String sheet =
        row("id", "text")
            + "<row r='2'><c r='A2' s='1'><v>45000</v></c><c t='s'><v>0</v></c></row>";
    Random random = new Random(12);
    for (int i = 0; i < 150; i++) {
      check(Samples.workbook("<si><t>One</t></si>", edited(sheet, random)));
      check(Samples.word(edited("<p><t>Ana  0:03</t><br type='page'/><t>Hello.</t></p>", random)));
    }
  }

  @Test
  void editedTasks() throws IOException {
    Path tasks = Samples.ROOT.resolve("formats/src/main/resources/dev/winnow/formats/task");
    Random random = new Random(14);
    for (String name : TaskFiles.BUILT_IN) {
      String seed = Files.readString(tasks.resolve(name + ".yaml"));
      for (int i = 0; i < 300; i++) {
        Path file = write(folder.resolve("task.yaml"), edited(seed, random));
        soundOrRefused(file, () -> assertThat(TaskFiles.load(file.toString()).name()).isNotBlank());
      }
    }
  }

  @Test
  void damagedBytes() throws IOException {
    List<byte[]> seeds =
        List.of(
            Samples.pdf("#Title\nSome text."),
            Samples.workbook("", row("text") + row("One")),
            Samples.word("<p><t>One</t></p>"));
    Random random = new Random(13);
    for (int i = 0; i < 240; i++) {
      byte[] bytes = seeds.get(i % seeds.size()).clone();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      check(bytes);
    }
  }

  @ParameterizedTest
  @Timeout(30)
  @ValueSource(
      strings = {
        "a", " ", "1:", "1:05 ", "<", "<v ", "<v a>b", "&#", "{\\", "[", "(", ",", "\"", "a: ", "\n"
      })
  void longRunsTakeLinearTime(String piece) {
    String run = piece.repeat(300_000 / piece.length());
    for (String start : List.of("", "WEBVTT\n\n0:01 --> 0:02\n", "text,keywords\na,")) {
      check((start + "x" + run + "x").getBytes(UTF_8));
    }
  }

  private static String edited(String seed, Random random) {
    StringBuilder text = new StringBuilder(seed);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(at, at + random.nextInt(4), PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }

  private void check(byte[] bytes) {
    Path file = write(folder.resolve("sample"), bytes);
    soundOrRefused(file, () -> Transcripts.read(file).forEach(FuzzTest::assertSound));
    soundOrRefused(file, () -> assertThat(Questions.read(file)).isNotEmpty());
    soundOrRefused(file, () -> assertThat(LabeledItems.read(file)).isNotEmpty());
    soundOrRefused(
        file,
        () -> {
          try (var documents = Documents.read(file, ReadOptions.DEFAULT)) {
            assertThat(documents).isNotEmpty().allMatch(document -> !document.text().isEmpty());
          }
        });
  }

  private static void assertSound(Transcript meeting) {
    assertThat(meeting.turns())
        .isNotEmpty()
        .allMatch(turn -> !turn.text().isEmpty() && !turn.text().contains("\0"))
        .allMatch(turn -> turn.speaker() == null || !turn.speaker().isEmpty())
        .allMatch(
            turn -> turn.start() == null || (turn.start() >= 0 && !turn.start().isInfinite()));
  }

  private static void soundOrRefused(Path file, Runnable read) {
    try {
      read.run();
    } catch (BadInputException e) {
      assertThat(e).hasMessageContaining(file.toString());
    }
  }
}

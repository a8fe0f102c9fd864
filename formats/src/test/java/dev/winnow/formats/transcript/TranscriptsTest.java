package dev.winnow.formats.transcript;

import static dev.winnow.formats.input.Samples.TRANSCRIPTS;
import static dev.winnow.formats.input.Samples.shared;
import static dev.winnow.formats.input.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.input.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "meet.txt,3700",
    "otter.txt,3700",
    "plain.txt,",
    "subtitles.srt,3700",
    "teams.docx,3700",
    "teams-unpadded.vtt,3700",
    "teams.vtt,3700",
    "whisperx.json,3700",
    "zoom.txt,3697",
    "zoom.vtt,3700"
  })
  void readsEachExportWhateverItsName(String name, Double lastStart) throws IOException {
    Path renamed = Files.copy(TRANSCRIPTS.resolve(name), folder.resolve("renamed.csv"));
    List<Turn> turns = Transcripts.read(renamed).getFirst().turns();
    Turn[] expected =
        Json.read(Files.readString(TRANSCRIPTS.resolve("expected.json")), Turn[].class);
    assertThat(joined(turns)).containsExactly(expected);
    assertThat(turns.getLast().start()).isEqualTo(lastStart);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[00:03] Ana: Hi.\n[01:05] Bo Li: Yes.",
        "00:00:03 Ana: Hi.\n00:01:05 Bo Li: Yes.",
        "Ana (00:03):\nHi.\n\nBo Li (01:05): Yes.",
        "**Ana** [0:03]: Hi.\n**Bo Li** [1:05]: Yes.",
        "Ana 0:03\nHi.\nBo Li 1:05\nYes.",
        "0:03\n**Ana:** Hi.\n1:05\n**Bo\u00A0Li:** \33[32mYes.\33[0m",
        "SUMMARY KEYWORDS\nhi\nSPEAKERS\nAna, Bo Li\nAna  0:03\nHi.\nBo Li  1:05\nYes.\nTranscribed by https://otter.ai",
        "0:00:03.000,0:00:04.000\n>> Ana: Hi.\n\n0:01:05.000,0:01:06.000\n>> Bo Li: Yes.",
        "1\n\n0:03,0 --> 0:04,0\n\nAna: Hi.\n\n2\n\n1:05,0 --> 1:06,0\n\n[Bo Li]: Yes.\n",
        "1\n0:03,0 --> 0:04,0\nAna: Hi.\n2\n1:05,0 --> 1:06,0\nBo Li: Yes.",
        "Weekly sync\n\nSpeaker;Start Time;Text\nAna;3,0;Hi.\nBo Li;0:01:05;Yes.",
        "start\tend\tspeaker\ttext\n3000\t4000\tAna\tHi.\n6.5e4\t66000\tBo Li\tYes.",
        "{\"speaker\":\"Ana\",\"start\":3,\"text\":\"Hi.\"}\n{\"speaker\":\"Bo Li\",\"start\":65,\"text\":\"Yes.\"}",
        "// saved\n{\"chunks\":[{\"speaker\":\"Ana\",\"timestamp\":[3,4],\"text\":\"Hi.\"},{\"speaker\":\"Bo Li\",\"timestamp\":[65,null],\"text\":\"Yes.\"}]}"
      })
  void readsOtherLayouts(String text) {
    assertThat(read(text)).containsExactly("Ana|3.0|Hi.", "Bo Li|65.0|Yes.");
  }

  @Test
  void readsWhispersOutputs() {
    assertThat(read("start\tend\ttext\n0\t2500\t\"Well\n2500\t4000\tshe said.\"\n"))
        .containsExactly("|0.0|\"Well", "|2.5|she said.\"");
    assertThat(read("[00:00.000 --> 00:02.500]  One.\n[00:02.500 --> 00:04.000]  Two."))
        .containsExactly("|0.0|One.", "|2.5|Two.");
    assertThat(
            read("{\"text\":\" One.\",\"segments\":[{\"id\":0,\"start\":0.5,\"text\":\" One.\"}]}"))
        .containsExactly("|0.5|One.");
    assertThat(read("{\"text\":\" One.\"}")).containsExactly("||One.");
  }

  @Test
  void aColonInSpeechIsNoSpeaker() {
    assertThat(
            read("Ana: Two things.\nOne concern: the price.\nNote: it rose.\nBo: At 9:15: fine."))
        .containsExactly(
            "Ana||Two things. One concern: the price. Note: it rose.", "Bo||At 9:15: fine.");
    assertThat(read("We met today.\nThe plan is this: ship it.\nPython: too slow.\nThat was all."))
        .hasSize(4)
        .allMatch(turn -> turn.startsWith("||"));
    assertThat(read("Ana  0:03\nHere is the list.\nParis: closed.\n\nBo  0:09\nBerlin: open."))
        .containsExactly("Ana|3.0|Here is the list. Paris: closed.", "Bo|9.0|Berlin: open.");
    assertThat(
            read(
                "WEBVTT\n\n0:01 --> 0:02\n<v Ana>Paris: closed.\n\n0:02 --> 0:03\n<v Bo>Paris: open."))
        .containsExactly("Ana|1.0|Paris: closed.", "Bo|2.0|Paris: open.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ana",
        "ana ruiz",
        "Dr. J. van der Berg",
        "Ana Ruiz (she/her)",
        "SPEAKER_00",
        "王伟",
        "Ruiz, Ana",
        "Ana's iPhone"
      })
  void takesTheNamesThatPeopleHave(String name) {
    assertThat(read(name + ": Hi.\nBo: Yes.\n" + name + ": Bye."))
        .containsExactly(name + "||Hi.", "Bo||Yes.", name + "||Bye.");
  }

  @Test
  void aListInSpeechIsNoTableHeader() {
    assertThat(read("Ana: Which?\nBo: Store id, speaker, time, text, and so on.\nAna: Good."))
        .hasSize(3);
    assertThat(read("Bo: Fields, speaker, time, text\nAna: Good.")).hasSize(2);
  }

  @Test
  void aTimeInSpeechIsNoHeader() {
    assertThat(read("Ana: When?\nBo: Either of these.\n9:15 works.\nMonday 10:30\nAna: Good."))
        .containsExactly(
            "Ana||When?", "Bo||Either of these. 9:15 works. Monday 10:30", "Ana||Good.");
  }

  @Test
  void keepsWhatStandsBeforeTheFirstSpeakerAndAfterABlankLine() {
    assertThat(read("hello all\nAna: One.\n\nTwo.\nBo: {vocalsound} Um."))
        .containsExactly("||hello all", "Ana||One.", "Ana||Two.", "Bo||{vocalsound} Um.");
    assertThat(
            read(
                "WEBVTT\n\n0:01 --> 0:02\nif a < b and c > d\n\nthen a --> b\n\n0:03 --> 0:04\n42\n\n0:05 --> 0:06\nNOTE this"))
        .containsExactly("|1.0|if a < b and c > d then a --> b", "|3.0|42", "|5.0|NOTE this");
  }

  @Test
  void zoomsClockRunsPastMidnight() {
    assertThat(read("[Ana] 23:59:50\nOne.\n\n[Bo] 00:00:10\nTwo."))
        .containsExactly("Ana|0.0|One.", "Bo|20.0|Two.");
  }

  @Test
  void rollingCaptionsAreReadOnceButRealRepeatsStay() {
    String rolling =
        """
        WEBVTT

        00:00.000 --> 00:02.000
        \s
        we<00:00:00.500><c> agree</c>

        00:02.000 --> 00:02.010
        we agree
        \s

        00:02.010 --> 00:04.000
        we agree
        we<00:00:02.500><c> agree</c>

        00:04.000 --> 00:06.000
        we agree
        on it
        """;
    assertThat(read(rolling)).containsExactly("|0.0|we agree", "|2.01|we agree", "|4.0|on it");
    assertThat(read("0:01 --> 0:02\nYes.\n\n0:02 --> 0:03\nYes.\n\n0:03 --> 0:04\nYes."))
        .hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "00:00:0x.000 --> 00:00:09.000",
        "00:00:07,000 -> 00:00:09,000",
        "00:00:07,000 -->",
        "Lost words"
      })
  void namesTheLineOfABrokenCue(String timing) {
    assertThatThrownBy(
            () -> read("1\n00:00:01,000 --> 00:00:02,000\nOne.\n\n2\n" + timing + "\nTwo."))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("line 6");
  }

  @Test
  void readsAFolderAndItsOwnOutput() {
    write(folder.resolve("b/one.txt"), "Ana: Hi.");
    write(folder.resolve("a.txt"), "Bo: Yes.");
    write(folder.resolve("a.vtt"), "WEBVTT\n\n0:01 --> 0:02\nNo.");
    write(folder.resolve("a.mp4"), "\0");
    write(folder.resolve(".hidden.txt"), "");
    List<Transcript> meetings = Transcripts.read(folder);
    assertThat(meetings).extracting(Transcript::id).containsExactly("a", "a#2", "b/one");
    String json = meetings.stream().map(Json::write).collect(Collectors.joining("\n"));
    assertThat(Transcripts.read(write(folder.resolve("out"), json))).isEqualTo(meetings);
  }

  @Test
  void readsTheExample() {
    List<Turn> turns =
        Transcripts.read(Samples.ROOT.resolve("examples/meeting.vtt")).getFirst().turns();
    assertThat(turns).hasSize(327);
    assertThat(turns.stream().map(Turn::speaker).distinct()).hasSize(4);
  }

  @Test
  void readsQmsumAsJsonAndAsText() throws IOException {
    Path file = shared("qmsum/val.jsonl");
    List<Transcript> meetings = Transcripts.read(file);
    List<String> lines = Files.readAllLines(file);
    assertThat(meetings).hasSize(35);
    for (int i = 0; i < meetings.size(); i++) {
      JsonNode source = Json.read(lines.get(i), JsonNode.class);
      List<Turn> turns = meetings.get(i).turns();
      assertThat(meetings.get(i).id()).isEqualTo(source.path("id").asText());
      assertThat(turns)
          .hasSize(
              (int)
                  source.findValuesAsText("content").stream()
                      .filter(text -> !text.isBlank())
                      .count());
      String text =
          turns.stream()
              .map(turn -> turn.speaker() + ": " + turn.text())
              .collect(Collectors.joining("\n"));
      assertThat(Transcripts.read(write(folder.resolve("a"), text)).getFirst().turns())
          .isEqualTo(turns);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "astisub/example-in.vtt,6,(deep rumbling)",
    "astisub/example-in-non-utf8.srt,6,(deep rumbling)",
    "astisub/example-in-styled.srt,10,[instrumental music]",
    "webvtt-py/cue_tags.vtt,3,When the moon hits your eye",
    "webvtt-py/metadata_headers_multiline.vtt,2,Caption text #1",
    "webvtt-py/missing_timeframe.vtt,6,Caption text #1 Caption text #2",
    "webvtt-py/youtube_dl.vtt,3,yeah",
    "webvtt-wpt/ids.vtt,5,text0",
    "webvtt-wpt/newlines.vtt,4,text0"
  })
  void readsOtherParsersSamples(String name, int count, String first) {
    List<Turn> turns = Transcripts.read(shared("formats/" + name)).getFirst().turns();
    assertThat(turns).hasSize(count);
    assertThat(turns.getFirst().text()).isEqualTo(first);
  }

  private List<String> read(String text) {
    return Transcripts.read(write(folder.resolve("meeting"), text)).getFirst().turns().stream()
        .map(
            turn ->
                Objects.toString(turn.speaker(), "")
                    + "|"
                    + Objects.toString(turn.start(), "")
                    + "|"
                    + turn.text())
        .toList();
  }

  private static List<Turn> joined(List<Turn> turns) {
    List<Turn> joined = new ArrayList<>();
    for (Turn turn : turns) {
      boolean same =
          !joined.isEmpty() && Objects.equals(joined.getLast().speaker(), turn.speaker());
      String before = same ? joined.removeLast().text() + " " : "";
      joined.add(new Turn(turn.speaker(), null, before + turn.text()));
    }
    return joined;
  }
}

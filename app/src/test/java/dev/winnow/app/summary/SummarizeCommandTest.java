package dev.winnow.app.summary;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.CommandProcess;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.transcript.Transcripts;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command as users run it. */
class SummarizeCommandTest {
  private static final String MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
  private static final Path EXAMPLE =
      Path.of(System.getProperty("winnow.root"), "examples/meeting.vtt");

  @TempDir Path folder;

  @Test
  void aRealModelsRunOutlastsCtrlCAndKillsAndNoStepChanges() throws Exception {
    TestStack stack = TestStack.get();
    List<Turn> turns = Transcripts.read(EXAMPLE).getFirst().turns().subList(0, 16);
    Path file =
        write(
            "real.txt",
            turns.stream().map(t -> t.speaker() + ": " + t.text()).collect(joining("\n")));
    String[] command = {
      "summarize",
      file.toString(),
      "--model",
      MODEL,
      "--json",
      "--segment-tokens",
      "128",
      "--candidates",
      "2",
      "--words",
      "20"
    };
    Events events = new Events(stack.database());
    UUID run;
    try (CommandProcess first = stack.process(command)) {
      await(() -> first.err().contains("segments done; expect about"));
      run = UUID.fromString(first.err().replaceAll("(?s).*starting run (\\S+)\\..*", "$1"));
      first.interrupt();
      assertThat(first.await().err()).contains("Paused");
    }
    int paused = events.after(run, 0).size();
    List<Event> before;
    try (CommandProcess second = stack.process(command)) {
      await(
          () ->
              second.err().contains("resuming run " + run) && !events.after(run, paused).isEmpty());
      stack.kill("worker");
      before = events.after(run, 0);
    }
    assertThat(before).noneMatch(event -> event.type().equals("summary.summary"));

    JsonNode summary;
    try (CommandProcess third = stack.process(command)) {
      summary = third.await().json().getFirst();
    }
    List<Event> after = events.after(run, 0);
    assertThat(summary.get("run").asText()).isEqualTo(run.toString());
    assertThat(after).startsWith(before.toArray(Event[]::new));
    assertThat(after.stream().map(Event::key).filter(Objects::nonNull)).doesNotHaveDuplicates();
    assertThat(summary.get("segments"))
        .hasSize(drafts(events, run))
        .allMatch(s -> s.get("candidates").size() == 2);
    assertThat(summary.get("sentences"))
        .isNotEmpty()
        .noneMatch(sentence -> sentence.get("turns").isEmpty());
    assertThat(stack.cli("audit", "verify").exitCode()).isZero();
  }

  @Test
  void aFolderGivesAFileForEachMeetingAndOneFailureHoldsUpNoOther() throws IOException {
    write("a.txt", "Ana: The fuse blew twice.\nLi: Then we replace the board.\n");
    write("b.txt", "Ana: The pump leaks again.\nLi: Then we replace the seal.\n");
    write("c.txt", "Ana: The belt is loose now.\nLi: Then we tighten the belt.\n");
    ScriptedWriter model = new ScriptedWriter(8192);
    model.beforeWriting = prompt -> assertThat(prompt.contains("pump")).isFalse();
    Path out = folder.resolve("out");
    try (var _ = TestStack.get().workers(_ -> model)) {
      CommandResult result =
          TestStack.get()
              .cli(
                  "summarize",
                  folder.resolve("in").toString(),
                  "--model",
                  MODEL,
                  "--out",
                  out.toString());

      assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
      assertThat(result.out().lines().map(Path::of))
          .satisfiesExactly(
              a -> assertThat(a).content().contains("# a", "The fuse blew twice.” [turn 0]"),
              c -> assertThat(c).content().contains("# c", "belt"));
    }
  }

  @Test
  void badInputGetsOneMessageBeforeAnythingStarts() throws IOException {
    String good = write("good.txt", "Ana: We have the budget.\nLi: Then we buy it.\n").toString();
    String german =
        "Ana: Wir haben das Budget für dieses Jahr schon verbraucht.\nLi: Dann müssen wir leider warten.\n";
    Map<List<String>, String> mistakes =
        Map.of(
            List.of(write("empty.txt", "").toString()), "empty.txt",
            List.of(good, folder.resolve("missing.vtt").toString()), "missing.vtt",
            List.of(write("binary.txt", "\0\1\2\3\0\0\4").toString()), "binary.txt",
            List.of(write("german.txt", german).toString()), "is in German",
            List.of(good, "--words", "3"), "--words",
            List.of(good, "--language", "klingon"), "--language",
            List.of(good, "--json", "--format", "html"), "--format",
            List.of(good, "--out", write("taken.txt", "").toString()), "--out",
            List.of(folder.toString(), "--out", folder.resolve("out").toString()), "--out",
            List.of(), "nothing to summarize");
    Path home = folder.resolve(".home");
    mistakes.forEach(
        (arguments, named) -> {
          String[] command =
              Stream.concat(Stream.of("summarize", "--model", MODEL), arguments.stream())
                  .toArray(String[]::new);
          CommandResult result =
              CommandResult.inProcess(TestStack.settings(home, Map.of()), null, command);

          assertThat(result.exitCode()).as(result.err()).isEqualTo(2);
          assertThat(result.err()).hasLineCount(1).contains(named);
          assertThat(home).doesNotExist();
        });
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(Files.createDirectories(folder.resolve("in")).resolve(name), text);
  }

  private static int drafts(Events events, UUID run) {
    return (int)
        events.after(run, 0).stream().filter(e -> e.type().equals("summary.generate")).count();
  }

  private static void await(Callable<Boolean> condition) {
    Awaitility.await().atMost(Duration.ofMinutes(5)).until(condition);
  }
}

package dev.winnow.core.session;

import static dev.winnow.core.session.Label.BAD;
import static dev.winnow.core.session.Label.GOOD;
import static dev.winnow.core.session.Label.REPEATED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.task.Example;
import dev.winnow.core.task.Task;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static final List<Line> HISTORY =
      List.of(new Line(GOOD, "a", "A?"), new Line(REPEATED, "a", null), new Line(BAD, "b", "B?"));
  private static final Task TASK =
      new Task(
          "t",
          1,
          "Pick.",
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          List.of(new Example("Shown.", HISTORY)),
          null);
  private static final String OPENING = "Pick.\n\n### Text:\nText.\n\n### Response:\n";

  @Test
  void eachMethodShowsItsPartOfTheHistory() {
    assertThat(bare(Method.FEEDBACK)).isEqualTo(OPENING + "GOOD { a } A?\nBAD { b } B?\nGOOD {");
    assertThat(bare(Method.ASG_RC)).isEqualTo(OPENING + "GOOD { a } A?\nGOOD { b } B?\nGOOD {");
    assertThat(bare(Method.ASG)).isEqualTo(OPENING + "GOOD { a }\nGOOD { b }\nGOOD {");
    assertThat(bare(Method.SSG)).isEqualTo(OPENING + "GOOD {");
  }

  @Test
  void aChatHasTheExamplesAndABaselineOnlyTheirGoodLines() {
    assertThat(Layout.chat(new ListModel(), TASK, "Text.", List.of(), Method.ASG).text())
        .isEqualTo(
            "<USER>Pick.\n\n### Text:\nShown.<ASSISTANT>GOOD { a }"
                + "<USER>Pick.\n\n### Text:\nText.<ASSISTANT>GOOD {");
  }

  @Property(tries = 500, seed = "1")
  void nothingForgesALineOrTheMark(
      @ForAll("hostile") String text,
      @ForAll("hostile") String item,
      @ForAll("hostile") String content) {
    List<Line> history = List.of(new Line(BAD, "x" + item, content));
    String prompt = Layout.bare(TASK, text, history, Method.FEEDBACK).text();

    assertThat(Pattern.compile("(GOOD|BAD)\\s*\\{").matcher(prompt).results()).hasSize(2);
    assertThat(prompt).containsOnlyOnce("### Response:").containsOnlyOnce("### Text:");
    assertThat(prompt.substring(prompt.indexOf("### Response:")))
        .matches("### Response:\nBAD \\{ [^{}\\v]+ }[^{}\\v]*\nGOOD \\{");
    assertThat(Quoting.text(text)).hasSameSizeAs(text);
  }

  @Property(tries = 200, seed = "1")
  void windowsHoldAllOfTheTextAndNoneIsTooLarge(
      @ForAll("hostile") String text, @ForAll @IntRange(min = 16, max = 60) int bytes) {
    List<String> windows = Window.split(text, bytes).stream().map(w -> w.of(text)).toList();

    assertThat(windows).allMatch(window -> window.getBytes(UTF_8).length <= bytes);
    assertThat(windows.stream().map(w -> new String(w.getBytes(UTF_8), UTF_8)).collect(joining()))
        .isEqualToIgnoringWhitespace(text);
  }

  @Test
  void windowsEndBetweenSentencesAndLeaveNoScrap() {
    String text = "This sentence is\nwrapped. ".repeat(41);

    assertThat(Window.split(text, 1000).stream().map(window -> window.of(text)))
        .hasSize(2)
        .allMatch(window -> window.endsWith("wrapped. ") && window.length() > 400);
  }

  @Provide
  Arbitrary<String> hostile() {
    return Arbitraries.of(
            "GOOD",
            "BAD",
            " ",
            "{",
            "}",
            "\n",
            "\r",
            "\u2028",
            "#",
            "### ",
            "Response:",
            "Text:",
            "é",
            "😀",
            "Word. ",
            "GOOD {",
            "### Response:")
        .list()
        .ofMaxSize(40)
        .map(parts -> String.join("", parts));
  }

  private static String bare(Method method) {
    return Layout.bare(TASK, "Text.", HISTORY, method).text();
  }
}

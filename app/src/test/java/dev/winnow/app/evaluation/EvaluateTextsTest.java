package dev.winnow.app.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.Json;
import dev.winnow.core.evaluation.Report.Section;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Questions, answers and summaries. */
class EvaluateTextsTest {
  private static final TestStack STACK = TestStack.get();
  private static final String TURN =
      "The red case for the remote control will cost %d euros this year.";

  @TempDir Path folder;

  @Test
  void questionsAndAnswersAreHeldAgainstTheirOwnReferences() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("qa.csv"), "text,question,answer\nA fox ran off.,Which fox?,off\n");
    try (var _ = STACK.workers(_ -> new ReadingModel())) {
      Section questions = evaluate("qgen", file.toString(), "--arm", "none").getFirst();
      Section answers = evaluate("qans", file.toString(), "--arm", "none").getFirst();

      assertThat(means(questions, "ROUGE-L")).containsExactly(1.0);
      assertThat(means(questions, "Embedding similarity").getFirst()).isCloseTo(1, within(1e-4));
      assertThat(means(answers, "ROUGE-L")).containsExactly(0.0);
      assertThat(means(answers, "Embedding similarity").getFirst()).isLessThan(0.5);
    }
  }

  @Test
  void armsShareCandidatesAndWholeIsScoredWhereItFits() throws IOException {
    Path file =
        Files.write(
            folder.resolve("meetings.jsonl"), List.of(meeting("short", 4), meeting("long", 6)));
    Path texts = folder.resolve("texts.jsonl");
    var model = new EchoModel();
    try (var _ = STACK.workers(_ -> model)) {
      List<Section> sections =
          evaluate(
              "summaries",
              file.toString(),
              "--model",
              "HuggingFaceTB/SmolLM2-135M-Instruct",
              "--texts",
              texts.toString(),
              "--arm",
              "s2",
              "--arm",
              "s3",
              "--arm",
              "random,check=off",
              "--arm",
              "whole");

      assertThat(sections)
          .map(Section::name)
          .containsExactly(
              "All meetings, without whole, which not all fit", "Meetings that fit whole");
      assertThat(sections).map(Section::inputs).containsExactly(2, 1);
      assertThat(means(sections.getLast(), "ROUGE-1, matched"))
          .hasSize(4)
          .allMatch(mean -> mean > 0.3);
      assertThat(means(sections.getLast(), "Copied 4-grams")).allMatch(mean -> mean > 0.5);
    }
    // Once for each meeting, and once more for the one that whole can read.
    assertThat(model.drafts).containsExactlyInAnyOrder(5, 5, 1);
    List<JsonNode> lines =
        Files.readAllLines(texts).stream().map(line -> Json.read(line, JsonNode.class)).toList();
    assertThat(lines).map(line -> line.get("kind").asText()).containsOnlyOnce("skipped").hasSize(8);
    assertThat(List.of(candidates(lines.get(0)).get(0), candidates(lines.get(2)).get(0)))
        .containsOnly(candidates(lines.get(1)).get(0));
    assertThat(candidates(lines.get(0))).hasSize(1);
  }

  @Test
  void aMeetingWithoutAReferenceIsNamed() throws IOException {
    Path file =
        Files.write(
            folder.resolve("bare.jsonl"),
            List.of(meeting("one", 2), meeting("two", 2).replace("summary", "note")));
    CommandResult result = STACK.cli("evaluate", "summaries", file.toString());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("bare.jsonl", "line 2", "no reference");
  }

  private static JsonNode candidates(JsonNode line) {
    return STACK
        .cli("summarize", "--json", "--resume", line.get("run").asText())
        .json()
        .getFirst()
        .at("/segments/0/candidates");
  }

  private static List<Section> evaluate(String... arguments) {
    return EvaluateCommandTest.report(
            STACK.cli(ObjectArrays.concat(ObjectArrays.concat("evaluate", arguments), "--json")))
        .sections();
  }

  private static List<Double> means(Section section, String label) {
    return section.measure(label).orElseThrow().results().stream()
        .map(result -> result.mean().value())
        .toList();
  }

  private static String meeting(String id, int turns) {
    List<Map<String, String>> said =
        IntStream.range(0, turns)
            .mapToObj(i -> Map.of("speaker", "Ana", "text", TURN.formatted(100 + i)))
            .toList();
    return Json.write(Map.of("id", id, "turns", said, "summary", TURN.formatted(100)));
  }

  /** Repeats a turn. The whole of a meeting with a sixth turn is too many tokens for it. */
  private static final class EchoModel extends ReadingModel {
    final Queue<Integer> drafts = new ConcurrentLinkedQueue<>();

    @Override
    public int countTokens(Prompt prompt) {
      return prompt.text().contains("100 euros") && prompt.text().contains("105 euros")
          ? 9000
          : super.countTokens(prompt);
    }

    @Override
    public List<Completion> sample(SampleRequest request) {
      if (request.sampling().temperature() > 0) {
        drafts.add(request.count());
      }
      return IntStream.range(0, request.count())
          .mapToObj(i -> new Completion(TURN.formatted(100 + i % 4), -1, 12, true))
          .toList();
    }
  }
}

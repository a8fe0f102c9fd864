package dev.winnow.app.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ObjectArrays;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.evaluation.Report;
import dev.winnow.core.evaluation.Report.Result;
import dev.winnow.core.evaluation.Report.Section;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.text.Document;
import dev.winnow.formats.task.TaskFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluateCommandTest {
  private static final TestStack STACK = TestStack.get();
  private static final ReadingModel MODEL = new ReadingModel();
  private static TestStack.InProcessWorkers workers;

  @TempDir Path folder;

  @BeforeAll
  static void startWorkers() {
    workers = STACK.workers(_ -> MODEL);
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void scoresAreThoseWorkedOutByHand() throws IOException {
    Section section =
        report(
                evaluate(
                    documents("hand", 30),
                    "--arm",
                    "feedback:none",
                    "--arm",
                    "ssg:none",
                    "--steps",
                    "3"))
            .sections()
            .getFirst();
    List<Result> results = section.measure("F1@3").orElseThrow().results();

    // Feedback gives a, d and c, and SSG gives a, b and c. The gold is c, d and one more.
    assertThat(section.inputs()).isEqualTo(30);
    assertThat(results.getFirst().mean().value()).isCloseTo(4.0 / 6, within(1e-9));
    assertThat(results.getLast().mean().value()).isCloseTo(2.0 / 6, within(1e-9));
    assertThat(requireNonNull(results.getLast().firstLeads()).holm()).isLessThan(0.001);
    assertThat(section.measure("P@2").orElseThrow().results())
        .map(result -> result.mean().value())
        .containsExactly(0.5, 0.0);
  }

  @Test
  void moreArmsAndDocumentsRepeatNoWork() throws IOException {
    String file = documents("more", 3);
    evaluate(file, "--arm", "feedback:none", "--steps", "2", "--limit", "2").json();
    int before = MODEL.proposals.get();
    String[] wider = {"--arm", "feedback:none", "--arm", "asg:none", "--steps", "2"};
    JsonNode first = evaluate(file, wider).json().getFirst();
    CommandResult again = evaluate(file, wider);
    String id = first.get("evaluation").asText();

    assertThat(again.json()).containsExactly(first);
    assertThat(again.err()).contains("is finished");
    assertThat(STACK.cli("evaluate", "--resume", id.substring(0, 8), "--json").json())
        .containsExactly(first);
    assertThat(MODEL.proposals.get() - before).isEqualTo(2 * (1 + 3));
    assertThat(evaluate(file, ObjectArrays.concat(wider, "--fresh")).out()).doesNotContain(id);
    assertThat(MODEL.proposals.get() - before).isEqualTo(2 * (1 + 3 + 6));
  }

  @Test
  void aFailureEndsItAndTheSameCommandGoesOn() throws IOException {
    String file = documents("fails", 3);
    MODEL.refused = "fails1";
    CommandResult failed = evaluate(file, "--arm", "feedback:none");
    MODEL.refused = "nothing to refuse";
    CommandResult again = evaluate(file, "--arm", "feedback:none");
    Section section = report(again).sections().getFirst();

    assertThat(failed.exitCode()).isEqualTo(2);
    assertThat(failed.err()).contains("The model refuses this one.");
    assertThat(again.err()).contains("Resuming");
    // Each session ran out of items after four steps, and the other eleven are misses.
    assertThat(section.measure("P@15").orElseThrow().results().getFirst().mean().value())
        .isCloseTo(2.0 / 15, within(1e-9));
  }

  @Test
  void ablationsHideTheLabelsAndThePageKeepsNamesAsText() throws IOException {
    Path page = folder.resolve("report.html");
    CommandResult result =
        STACK.cli(
            "evaluate",
            documents("page", 2),
            "--arm",
            "feedback:none,name=<b>",
            "--ablations",
            "--steps",
            "2",
            "--html",
            page.toString());

    assertThat(result.out())
        .containsPattern("P@2 +\\| <b> +\\| 0.500")
        .containsPattern("<b>,labels=all-good \\| 0.000")
        .contains("flip=10", "flip=30");
    assertThat(page)
        .content(UTF_8)
        .contains("<svg", "&lt;b&gt;")
        .doesNotContain("<b>", "http:", "https:", "NaN", "qqa");
  }

  @Test
  void aTasteIsComparedWithAllGoodLabelsAndGroupsArePooled() throws IOException {
    String words = IntStream.range(10, 30).mapToObj(i -> "qq" + i).collect(joining(" "));
    Path text = Files.writeString(folder.resolve("taste.txt"), words);
    List<Section> sections =
        report(
                evaluate(
                    text.toString(),
                    "--arm",
                    "feedback:none",
                    "--taste",
                    "unseen",
                    "--taste",
                    "ENDING"))
            .sections();

    assertThat(sections)
        .map(Section::name)
        .containsExactly(
            "Mean of the unseen tastes",
            "Labeled by taste pairs",
            "Labeled by taste middle",
            "Labeled by taste plurals",
            "Labeled by taste ending");
    // Words 13 to 20 are the ending. Steps 6 to 15 give words 16 down to 7, or 6 up to 15.
    List<Result> ending = sections.getLast().measure("GOOD in steps 6-15").orElseThrow().results();
    assertThat(ending).map(result -> result.mean().value()).containsExactly(0.4, 0.3);
    assertThat(requireNonNull(requireNonNull(ending.getLast().firstLeads()).ratio()).value())
        .isCloseTo(4.0 / 3, within(1e-9));
    // Words 6 to 12 are the middle, and no word is a pair or a plural.
    assertThat(
            sections
                .getFirst()
                .measure("GOOD in steps 6-15")
                .orElseThrow()
                .results()
                .getLast()
                .mean()
                .value())
        .isCloseTo(0.7 / 3, within(1e-9));
  }

  @Test
  void theServiceSharesSessionsBetweenEvaluationsThatRunAtOnce() {
    var service = new EvaluationService(STACK.services());
    var settings =
        new SessionSettings(
            TaskFiles.load("keywords"),
            Method.FEEDBACK,
            new Pinned(MODEL.info().ref(), null),
            null,
            new Labeling.Gold(),
            Decoding.SEARCH,
            new StopRules(2, null, null),
            LabelView.TRUE,
            4000,
            0);
    List<Document> documents = IntStream.range(0, 10).mapToObj(i -> document("shared", i)).toList();
    List<SessionArm> arms =
        List.of(new SessionArm("new", settings), new SessionArm("old", settings));
    var other =
        CompletableFuture.supplyAsync(
            () -> service.evaluate("ann", "One", documents, arms.reversed()));
    Report report = service.evaluate("ann", "Two", documents, arms);
    other.join();
    UUID id =
        service.record(
            "ann",
            new SessionComparison.Planned(EvaluationService.design("Two", arms, Map.of()), arms),
            documents);

    assertThat(report.sections().getFirst().measure("P@2").orElseThrow().results())
        .map(result -> result.mean().value())
        .containsExactly(0.5, 0.5);
    assertThat(service.report("ann", id)).contains(report);
    assertThatThrownBy(() -> service.report("bob", id)).isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --arm best                          | 'best' is not one of feedback
          --arm feedback,flip=0.1             | whole number from 0 to 100
          --arm feedback,colour=red           | 'colour=red' is not understood
          --arm feedback:unheard-of           | no adapter 'unheard-of'
          --arm ssg:none --arm ssg:none       | given twice
          --arm ssg --ablations               | reads no labels
          --labeler human                     | needs a program
          --taste sweet                       | --taste sweet is unknown
          --taste long --labeler gold         | not both
          --steps 0                           | --steps is 0
          --limit 0                           | --limit is 0
          --html /no/such/folder/report.html  | cannot be written
          """)
  void badOptionsAreNamed(String options, String message) throws IOException {
    CommandResult result = evaluate(documents("bad", 1), options.split(" "));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  static Report report(CommandResult result) {
    return Json.MAPPER.convertValue(
        ((ObjectNode) result.json().getFirst()).without("evaluation"), Report.class);
  }

  private static CommandResult evaluate(String file, String... options) {
    return STACK.cli(
        ObjectArrays.concat(new String[] {"evaluate", file, "--json"}, options, String.class));
  }

  private static Document document(String name, int number) {
    return new Document(
        name + number,
        "qqa qqb " + name + number + " qqc qqd",
        List.of("qqc", "qqd", "absent"),
        Map.of());
  }

  private String documents(String name, int count) throws IOException {
    List<String> rows =
        IntStream.range(0, count)
            .mapToObj(i -> document(name, i))
            .map(
                one ->
                    Json.write(Map.of("id", one.id(), "text", one.text(), "keywords", one.gold())))
            .toList();
    return Files.write(folder.resolve(name + ".jsonl"), rows).toString();
  }
}

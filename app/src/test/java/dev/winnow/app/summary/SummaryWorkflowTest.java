package dev.winnow.app.summary;

import static dev.winnow.app.summary.ScriptedWriter.meeting;
import static dev.winnow.app.summary.ScriptedWriter.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.CommandResult;
import dev.winnow.app.TestStack;
import dev.winnow.core.BadInputException;
import dev.winnow.core.summary.Meeting;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.Review;
import dev.winnow.core.summary.Review.Standing;
import dev.winnow.core.summary.Sentence;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Reward;
import dev.winnow.core.summary.SummarySettings.Tuning;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.text.Transcript;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Summaries on real PostgreSQL and Temporal, with a scripted model. */
class SummaryWorkflowTest {
  private static final TestStack STACK = TestStack.get();
  private static final String USER = STACK.services().user();
  private static final ScriptedWriter MODEL = new ScriptedWriter(1024);
  private static final SummarySettings SETTINGS =
      new SummarySettings(
          Method.S3, null, 150, false, true, 0, new Tuning(Reward.COMBINED, 3, 30, 256, 32, 0.6));
  private static TestStack.InProcessWorkers workers;

  private final SummaryService service = new SummaryService(STACK.services());
  private final Transcript transcript = meeting(UUID.randomUUID().toString(), 70);
  private final Plan plan =
      Plan.of(Meeting.of(transcript, Language.ENGLISH), SETTINGS, MODEL.info());
  private final UUID run = service.open(USER, transcript, plan, false).run();

  @BeforeAll
  static void startWorkers() {
    workers = STACK.workers(_ -> MODEL);
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @BeforeEach
  void resetModel() {
    MODEL.prompts.clear();
    MODEL.beforeWriting = _ -> {};
  }

  @Test
  void recordsEveryPromptAndKeepsTextOutOfTemporal() {
    await();
    Events events = new Events(STACK.database());

    assertThat(
            events.after(run, 0).stream()
                .filter(Event::hasPrompt)
                .map(e -> events.prompt(e).text()))
        .containsExactlyInAnyOrderElementsOf(MODEL.prompts);
    assertThat(STACK.services().temporal().fetchHistory("summary-" + run).toProtoText(false))
        .contains("SummaryGenerate")
        .doesNotContain("euros", "Ana", transcript.id());
  }

  @Test
  void theSameInputIsTheSameRunUnlessFreshOrAnothersRun() {
    Summary first = await();
    MODEL.prompts.clear();

    assertThat(service.open(USER, transcript, plan, false))
        .isEqualTo(new SummaryService.Opened(run, false));
    assertThat(await()).isEqualTo(first);
    assertThat(MODEL.prompts).isEmpty();
    assertThat(service.open(USER, transcript, plan, true).run()).isNotEqualTo(run);
    assertThat(service.open("other", transcript, plan, false).created()).isTrue();
    assertThatThrownBy(() -> service.summary("other", run, null))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void aFailedSegmentFailsTheRunByNameAndOnlyItIsDoneAgain() {
    MODEL.beforeWriting =
        prompt -> {
          if (prompt.contains(thing(69))) {
            throw new IllegalStateException("The model broke");
          }
        };
    CommandResult failed = STACK.cli("summarize", "--resume", run.toString());

    assertThat(failed.exitCode()).isEqualTo(1);
    assertThat(failed.err()).contains("Segment 3 of run " + run, "The model broke");
    assertThat(failed.out()).isEmpty();

    resetModel();
    assertThat(await().segments()).hasSize(4);
    assertThat(writings()).singleElement().asString().contains(thing(69));
  }

  @Test
  void rejectingAndPinningSearchAgainFromWhatIsStored() {
    Summary first = await();
    int chosen = first.segments().get(1).chosen();
    MODEL.prompts.clear();

    assertThat(
            review(new Review.Mark(1, List.of(chosen), Standing.REJECTED))
                .segments()
                .get(1)
                .chosen())
        .isNotEqualTo(chosen);
    assertThat(
            review(new Review.Mark(1, List.of(chosen), Standing.PINNED)).segments().get(1).chosen())
        .isEqualTo(chosen);
    assertThat(writings()).isEmpty();
    assertThat(service.summary(USER, run, 1)).isEqualTo(first);
    assertThatThrownBy(() -> review(new Review.Mark(1, List.of(0, 1, 2), Standing.REJECTED)))
        .hasMessageContaining("every candidate");
  }

  @Test
  void turnsThatAreLeftOutReachNoPromptAndNoCitation() {
    await();
    MODEL.prompts.clear();

    Summary summary = review(new Review.LeaveOut(0, 24));

    assertThat(writings()).hasSize(1);
    assertThat(MODEL.prompts)
        .noneMatch(prompt -> prompt.contains(thing(0)) || prompt.contains(thing(24)));
    assertThat(summary.cited().firstKey()).isGreaterThan(24);
    assertThat(review(new Review.LeaveOut(0, 69)).sentences()).isEmpty();
  }

  @Test
  void namesAndEditsOutlastANewSearchAndAnApprovalDoesNot() {
    Sentence original = await().sentences().getFirst();
    String edited =
        "Expect to pay %d euros for the %s."
            .formatted(100 + original.turns().getFirst(), thing(original.turns().getFirst()));

    review(new Review.Edit(0, edited));
    review(new Review.Rename("Speaker 3", "Chen Wu"));
    assertThatThrownBy(() -> review(new Review.Approve(2))).hasMessageContaining("version 3");
    assertThat(review(new Review.Approve(3)).approved()).isTrue();
    Summary summary = review(new Review.Mark(3, List.of(1), Standing.PINNED));

    assertThat(summary.summary())
        .contains(edited, "Chen Wu")
        .doesNotContain(original.text(), "Speaker 3");
    assertThat(summary.sentences().getFirst().turns()).isEqualTo(original.turns());
    assertThat(summary.approved()).isFalse();
    assertThat(service.summary(USER, run, 3).approved()).isTrue();
    assertThat(service.history(USER, run)).hasSize(4).allMatch(entry -> entry.by().equals(USER));
  }

  @Test
  void theCommandsReviewARunByTheBeginningOfItsId() {
    String id = run.toString().substring(0, 8);
    JsonNode line = STACK.cli("summarize", "--resume", id, "--json").json().getFirst();

    assertThat(line.fieldNames())
        .toIterable()
        .startsWith("id", "run", "summary", "reward", "segments", "sentences");
    assertThat(line.at("/segments/0").fieldNames()).toIterable().startsWith("candidates", "chosen");
    assertThat(line.at("/sentences/0").fieldNames())
        .toIterable()
        .startsWith("text", "turns", "support");
    assertThat(
            STACK
                .cli("summary", "pin", id, "0", "2", "--json")
                .json()
                .getFirst()
                .at("/segments/0/chosen")
                .asInt())
        .isEqualTo(2);
    assertThat(STACK.cli("summary", "reject", id, "1", "0", "1").out()).contains("version 3");
    assertThat(STACK.cli("summary", "inspect", id).out())
        .contains("chosen, pinned", "rejected", "(name) Sarah");
    assertThat(STACK.cli("summary", "edit", id, "0", "<b>Bold</b>").out()).contains("\\<b\\>Bold");
    assertThat(STACK.cli("summary", "show", id, "--format", "html").out())
        .contains("&lt;b&gt;Bold")
        .doesNotContain("<b>Bold");
    assertThat(STACK.cli("summary", "approve", id).out()).contains("version 4, approved");
    assertThat(STACK.cli("summary", "history", id).out()).hasLineCount(4);
    assertThat(STACK.cli("summary", "list").out()).contains(run.toString());
    assertThat(STACK.cli("summary", "leave-out", id, "70").exitCode()).isEqualTo(2);
  }

  private Summary await() {
    return service.await(USER, run, _ -> {});
  }

  private Summary review(Review review) {
    service.review(USER, run, review);
    return await();
  }

  /** The prompts that asked for candidates. */
  private static List<String> writings() {
    return MODEL.prompts.stream().filter(prompt -> prompt.contains("most important")).toList();
  }
}

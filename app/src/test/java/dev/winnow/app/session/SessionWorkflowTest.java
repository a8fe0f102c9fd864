package dev.winnow.app.session;

import static dev.winnow.core.session.Label.BAD;
import static dev.winnow.core.session.Label.GOOD;
import static dev.winnow.core.session.Label.REPEATED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.winnow.app.TestStack;
import dev.winnow.app.session.SessionService.Lease;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Step;
import dev.winnow.core.session.Stop;
import dev.winnow.core.session.Submission.Receipt;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.text.Document;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionStore;
import dev.winnow.workflows.session.SessionWorkflow;
import dev.winnow.workflows.session.SessionWorkflowImpl;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.testing.WorkflowReplayer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SessionWorkflowTest {
  private static final TestStack STACK = TestStack.get();
  private static final WordModel MODEL = new WordModel();
  private static final String TEXT = "zzone zztwo zzthree zzfour";
  private static TestStack.InProcessWorkers workers;

  private final SessionService service = new SessionService(STACK.services());

  @BeforeAll
  static void startWorkers() {
    workers = STACK.workers(_ -> MODEL);
  }

  @AfterAll
  static void stopWorkers() {
    workers.close();
  }

  @Test
  void aLabelCountsOnceAndOnlyForItsStepAndLease() {
    UUID id = start(new Labeling.Human(), 3);
    Lease first = service.lease("zzann", id);
    int step = pending(id).id();
    UUID key = randomUUID();

    assertThat(service.label(first, key, step, GOOD, null)).isEqualTo(Receipt.COMMITTED);
    assertThat(service.get(id).session().history()).hasSize(1);
    assertThat(service.label(first, key, step, BAD, null)).isEqualTo(Receipt.KEY_REUSED);
    assertThat(service.label(first, randomUUID(), step, BAD, null)).isEqualTo(Receipt.STALE_STEP);

    Lease second = service.lease("zzbob", id);
    int next = pending(id).id();
    assertThat(service.label(first, key, step, GOOD, null)).isEqualTo(Receipt.DUPLICATE);
    for (Lease stale : List.of(first, new Lease(id, second.id(), "zzann"))) {
      assertThat(service.label(stale, randomUUID(), next, BAD, null))
          .isEqualTo(Receipt.STALE_LEASE);
    }
    assertThat(service.get(id).session().history()).containsExactly(new Line(GOOD, "zzone", null));
  }

  @Test
  void ofManyLabelsAtOnceOneCommits() {
    UUID id = start(new Labeling.Human(), 1);
    Lease lease = service.lease("zzann", id);
    int step = pending(id).id();

    assertThat(
            IntStream.range(0, 6)
                .parallel()
                .mapToObj(_ -> service.label(lease, randomUUID(), step, GOOD, null)))
        .containsOnlyOnce(Receipt.COMMITTED);
  }

  @Test
  void undoReopensAFinishedSessionAndKeepsTheBranch() {
    RecordedSession opened = open(TEXT, new Labeling.Human(), 2, Decoding.SEARCH);
    UUID id = opened.id();
    var run = service.start(opened);
    Lease lease = service.lease("zzann", id);
    int first = pending(id).id();
    service.label(lease, randomUUID(), first, GOOD, null);
    service.label(lease, randomUUID(), pending(id).id(), GOOD, null);
    run.await();

    assertThat(service.undo(lease, randomUUID(), first)).isEqualTo(Receipt.COMMITTED);
    assertThat(service.get(id).session().stop()).isNull();
    service.label(lease, randomUUID(), first, BAD, null);
    pending(id);

    SessionAudit.Trail trail = new SessionAudit(STACK.services()).show(id.toString());
    assertThat(trail.steps()).map(SessionAudit.Entry::label).containsExactly(BAD, null);
    assertThat(trail.steps().getFirst().by()).isEqualTo("zzann");
    assertThat(trail.steps().getLast().prompt()).endsWith(TEXT + "\nBAD { zzone }\nGOOD {");
    assertThat(trail.undone()).map(SessionAudit.Entry::item).containsExactly("zzone", "zztwo");
  }

  @Test
  void temporalHoldsNoTextAndItsHistoryReplays() throws Exception {
    RecordedSession opened = open(TEXT, new Labeling.Human(), 2, Decoding.SEARCH);
    UUID id = opened.id();
    var run = service.start(opened);
    Lease lease = service.lease("zzann", id);
    int step = pending(id).id();
    assertThatThrownBy(
            () -> service.label(lease, randomUUID(), step, GOOD, new Decision.Edit(" ", null)))
        .isInstanceOf(BadInputException.class);
    service.label(lease, randomUUID(), step, GOOD, new Decision.Edit("zzedit }\nBAD { x", null));
    service.label(lease, randomUUID(), pending(id).id(), BAD, null);
    run.await();

    WorkflowExecutionHistory history =
        STACK.services().temporal().fetchHistory(SessionWorkflow.id(id));
    assertThat(history.getHistory().toByteString().toString(ISO_8859_1))
        .contains(lease.id().toString())
        .doesNotContain("zzone", "zztwo", "zzedit", "zzann", "zzdocument");
    WorkflowReplayer.replayWorkflowExecution(history, SessionWorkflowImpl.class);
    assertThat(new SessionAudit(STACK.services()).show(id.toString()).steps().getLast().prompt())
        .endsWith("\nGOOD { zzedit ) BAD ( x }\nGOOD {");
  }

  @Test
  void aSessionGoesOnAfterItsWorkflowIsLost() {
    RecordedSession opened = open(TEXT, new Labeling.Human(), 3, Decoding.SEARCH);
    var run = service.start(opened);
    int step = pending(opened.id()).id();
    run.pause();

    service.label(service.lease("zzann", opened.id()), randomUUID(), step, GOOD, null);
    assertThat(pending(opened.id()).generated().item()).isEqualTo("zztwo");
  }

  @Test
  void aWorkflowWithALongHistoryContinuesAsNew() {
    UUID id = start(new Labeling.Human(), 3);
    Lease lease = service.lease("zzann", id);
    int step = pending(id).id();
    String firstRun = runId(id);
    for (int turn = 0; turn < 100 && runId(id).equals(firstRun); turn++) {
      assertThat(service.label(lease, randomUUID(), step, BAD, null)).isEqualTo(Receipt.COMMITTED);
      assertThat(service.undo(lease, randomUUID(), step)).isEqualTo(Receipt.COMMITTED);
    }

    assertThat(runId(id)).isNotEqualTo(firstRun);
    service.label(lease, randomUUID(), step, GOOD, null);
    assertThat(pending(id).generated().item()).isEqualTo("zztwo");
  }

  @Test
  void aSessionLongerThanOneActivityEndsWhenNothingIsLeft() {
    String text = IntStream.range(0, 60).mapToObj(i -> "zz" + i).collect(joining(" "));
    Session session = finish(open(text, new Labeling.Gold(), 100, Decoding.SEARCH));

    assertThat(session.stop()).isEqualTo(Stop.EXHAUSTED);
    assertThat(session.history()).map(Line::item).containsExactly(text.split(" "));
  }

  @Test
  void samplingCountsARepeatAsAStep() {
    Session session = finish(open("zzone zztwo", new Labeling.Gold(), 4, Decoding.SAMPLE));

    assertThat(session.history()).map(Line::label).containsExactly(BAD, GOOD, REPEATED, REPEATED);
    assertThat(session.stop()).isEqualTo(Stop.STEPS);
  }

  @Test
  void anAttemptThatWasOvertakenCommitsNothing() {
    RecordedSession opened = open(TEXT, new Labeling.Gold(), 2, Decoding.SEARCH);
    finish(opened);
    RecordedSession before = service.get(opened.id());

    assertThat(new SessionStore(STACK.database()).extend(opened, w -> w.finished(Stop.EXHAUSTED)))
        .isEqualTo(before);
  }

  @Test
  void replayNoticesAModelThatDisagrees() {
    RecordedSession opened = open(TEXT, new Labeling.Gold(), 2, Decoding.SEARCH);
    finish(opened);
    assertThat(STACK.cli("audit", "replay", opened.id().toString()).exitCode()).isZero();
    try {
      MODEL.score = -3;
      assertThat(STACK.cli("audit", "replay", opened.id().toString()).exitCode()).isOne();
    } finally {
      MODEL.score = -1;
    }
  }

  private Session finish(RecordedSession opened) {
    service.start(opened).await();
    return service.get(opened.id()).session();
  }

  private UUID start(Labeling labeling, int steps) {
    RecordedSession opened = open(TEXT, labeling, steps, Decoding.SEARCH);
    service.start(opened).close();
    return opened.id();
  }

  private RecordedSession open(String text, Labeling labeling, int steps, Decoding decoding) {
    var settings =
        new SessionSettings(
            TaskFiles.load("keywords"),
            Method.FEEDBACK,
            new Pinned(WordModel.REF, null),
            null,
            labeling,
            decoding,
            new StopRules(steps, null, null),
            LabelView.TRUE,
            4000,
            0);
    var document = new Document("zzdocument", text, List.of("zztwo"), Map.of());
    return service.open("zzann", document, settings, true).recorded();
  }

  private Step pending(UUID id) {
    return await()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(60))
        .until(() -> service.get(id).session().pending(), Optional::isPresent)
        .orElseThrow();
  }

  private static String runId(UUID id) {
    var workflow = STACK.services().temporal().newUntypedWorkflowStub(SessionWorkflow.id(id));
    return workflow.describe().getExecution().getRunId();
  }
}

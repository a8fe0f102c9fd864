package dev.winnow.app.production;

import static dev.winnow.app.production.Samples.USER;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import dev.winnow.app.run.Runs;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.session.SessionWorkers;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Layout;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Stop;
import dev.winnow.core.session.Submission;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionStore;
import dev.winnow.store.session.Submissions;
import dev.winnow.workflows.runtime.Queues;
import dev.winnow.workflows.session.SessionWorkflow;
import io.temporal.client.WorkflowClient;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LongSessionTest {
  private static final Services SERVICES = TestStack.get().services();
  private static final int STEPS = Integer.getInteger("steps", 500);

  private final Samples samples = new Samples(SERVICES);
  private final SessionService sessions = new SessionService(SERVICES);

  @Test
  void aSessionGoesOnAfterNinetyDays() {
    UUID id = samples.session(new Labeling.Human(), 2).id();
    try (TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance()) {
      var feature = new SessionWorkers();
      Worker worker = temporal.newWorker(Queues.WORKFLOW);
      worker.registerWorkflowImplementationTypes(feature.workflows().toArray(Class<?>[]::new));
      worker.registerActivitiesImplementations(feature.activities(SERVICES).toArray());
      temporal
          .newWorker(Queues.MODEL)
          .registerActivitiesImplementations(
              feature.modelActivities(SERVICES, Scripted.models()).toArray());
      temporal.start();
      WorkflowClient client = temporal.getWorkflowClient();
      var options = Runs.options(SessionWorkflow.id(id), Call.Priority.BATCH);
      SessionWorkflow workflow = client.newWorkflowStub(SessionWorkflow.class, options);
      WorkflowClient.start(workflow::run, id);
      int step = samples.pending(id).id();
      UUID lease = sessions.lease(USER, id).id();
      long start = temporal.currentTimeMillis();

      temporal.sleep(Duration.ofDays(90));

      assertThat(Duration.ofMillis(temporal.currentTimeMillis() - start).toDays()).isEqualTo(90);
      assertThat(client.fetchHistory(options.getWorkflowId()).getEvents()).hasSizeLessThan(20);
      var submissions = new Submissions(SERVICES.database(), new SessionStore(SERVICES.database()));
      String person = submissions.person(USER).orElseThrow();
      var label =
          new Submission(randomUUID(), Submission.Action.GOOD, step, lease, person, null, false);
      assertThat(workflow.submit(label)).isEqualTo(Submission.Receipt.COMMITTED);
      assertThat(samples.pending(id).generated().item()).isEqualTo("zzx1");
    }
  }

  @Test
  void aLongSessionEnds() {
    RecordedSession opened = samples.session(new Labeling.Gold(), STEPS);
    try (var _ = TestStack.get().workers(counting())) {
      sessions.start(opened).await();
    }

    Session session = sessions.get(opened.id()).session();
    assertThat(session.stop()).isEqualTo(Stop.STEPS);
    assertThat(session.history()).hasSize(STEPS);
  }

  /** Mostly repeats itself, which keeps the prompts short and the test quick. */
  private static Models counting() {
    var count = new AtomicInteger();
    Models scripted = Scripted.models();
    return model ->
        Reflection.newProxy(
            LanguageModel.class,
            (_, method, arguments) -> {
              if (!method.getName().equals("propose")) {
                return method.invoke(scripted.get(model), arguments);
              }
              int step = count.getAndIncrement();
              String item = Integer.toString(step / 10, 36);
              return new Proposal(
                  List.of(
                      new Proposal.Candidate(item, Layout.completion(item), -1, step % 10 > 0)));
            });
  }
}

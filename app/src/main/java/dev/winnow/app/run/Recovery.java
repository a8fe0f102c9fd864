package dev.winnow.app.run;

import static io.temporal.api.enums.v1.WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW;
import static io.temporal.api.enums.v1.WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_RUNNING;

import dev.winnow.store.run.StartedRuns;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts again, from PostgreSQL, the workflows that Temporal has lost. Many may run at once. */
public final class Recovery {
  private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);
  private static final Duration CHECK_EVERY = Duration.ofSeconds(10);

  /** Well within the day for which Temporal keeps a workflow that has ended. */
  private static final Duration SWEEP_EVERY = Duration.ofHours(1);

  private final WorkflowClient client;
  private final StartedRuns started;
  private final Runnable resumeOthers;

  /** Takes what starts the workflows that do not come from {@link Runs}. */
  public Recovery(WorkflowClient client, StartedRuns started, Runnable resumeOthers) {
    this.client = client;
    this.started = started;
    this.resumeOthers = resumeOthers;
  }

  /** Sweeps now, whenever the namespace is made anew, and hourly, until it is interrupted. */
  public void watch() {
    String swept = "";
    Instant due = Instant.MIN;
    while (true) {
      try {
        String namespace = namespaceId();
        if (!namespace.equals(swept) || Instant.now().isAfter(due)) {
          sweep();
          swept = namespace;
          due = Instant.now().plus(SWEEP_EVERY);
        }
      } catch (RuntimeException e) {
        LOG.warn("Cannot look for lost runs now", e);
      }
      try {
        Thread.sleep(CHECK_EVERY);
      } catch (InterruptedException _) {
        return;
      }
    }
  }

  /** For a record that was put back: Temporal may have finished what is unfinished in it. */
  public void startAll() {
    started.all().forEach(this::start);
    resumeOthers.run();
  }

  private void sweep() {
    for (StartedRuns.Start run : started.all()) {
      try {
        var status = client.newUntypedWorkflowStub(run.id()).describe().getStatus();
        if (!List.of(WORKFLOW_EXECUTION_STATUS_RUNNING, WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW)
            .contains(status)) {
          started.removeEnded(run.id());
        }
      } catch (WorkflowNotFoundException _) {
        LOG.info("Starting {} again, which Temporal has lost", run.id());
        start(run);
      }
    }
    resumeOthers.run();
  }

  private void start(StartedRuns.Start run) {
    client
        .newUntypedWorkflowStub(run.type(), Runs.options(run.id(), run.priority()))
        .start(run.arguments().toArray());
  }

  private String namespaceId() {
    var request =
        DescribeNamespaceRequest.newBuilder().setNamespace(client.getOptions().getNamespace());
    return client
        .getWorkflowServiceStubs()
        .blockingStub()
        .describeNamespace(request.build())
        .getNamespaceInfo()
        .getId();
  }
}

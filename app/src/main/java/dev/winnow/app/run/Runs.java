package dev.winnow.app.run;

import static io.temporal.api.enums.v1.WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.core.model.Call;
import dev.winnow.store.run.StartedRuns;
import dev.winnow.workflows.runtime.Queues;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Starts workflows. Each takes only ids and rebuilds its state from the record, so starting,
 * resuming and trying again after a failure are one operation. Thread-safe.
 */
public final class Runs {
  private final WorkflowClient client;
  private final StartedRuns started;
  private final Runnable checkStack;
  private final Consumer<String> notices;
  private final Set<Run<?>> open = ConcurrentHashMap.newKeySet();
  private boolean hooked;

  /** Makes runs that call {@code checkStack} while they wait, and stop waiting if it throws. */
  public Runs(
      WorkflowClient client, StartedRuns started, Runnable checkStack, Consumer<String> notices) {
    this.client = client;
    this.started = started;
    this.checkStack = checkStack;
    this.notices = notices;
  }

  /** Starts the workflow {@code id}, or attaches to it if it is running. */
  public <W> Run<W> start(Class<W> type, String id, Call.Priority priority, Object... arguments) {
    Run<W> run =
        new Run<>(client, started, type, id, priority, arguments, checkStack, open::remove);
    open.add(run);
    run.resume();
    return run;
  }

  /** Makes Ctrl-C pause every run that is still open. For commands; a server leaves them going. */
  public synchronized Runs pausingOnExit() {
    if (!hooked) {
      hooked = true;
      Runtime.getRuntime().addShutdownHook(new Thread(this::pauseAll, "pause"));
    }
    return this;
  }

  /** Forgets the open runs, which go on. */
  public void detach() {
    open.clear();
  }

  /** Under these, starting a workflow that is running attaches to it. */
  public static WorkflowOptions options(String id, Call.Priority priority) {
    return WorkflowOptions.newBuilder()
        .setWorkflowId(id)
        .setTaskQueue(Queues.WORKFLOW)
        .setWorkflowIdConflictPolicy(WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
        .setPriority(Steps.priority(priority))
        .build();
  }

  private void pauseAll() {
    List<Thread> pauses = open.stream().map(run -> Thread.startVirtualThread(run::pause)).toList();
    // Ctrl-C must end the command even when Temporal does not answer.
    long deadline = System.nanoTime() + Duration.ofSeconds(5).toNanos();
    for (Thread pause : pauses) {
      Uninterruptibles.joinUninterruptibly(pause, Duration.ofNanos(deadline - System.nanoTime()));
    }
    if (!pauses.isEmpty()) {
      notices.accept("\nPaused. The same command goes on from here.");
    }
  }
}

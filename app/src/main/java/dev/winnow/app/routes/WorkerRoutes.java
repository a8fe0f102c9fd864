package dev.winnow.app.routes;

import com.google.protobuf.Timestamp;
import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.worker.Role;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The task queues and who serves them, as Temporal knows it. */
public record WorkerRoutes(Services services) implements Routes {
  /** A poll lasts up to a minute, and Temporal remembers a worker for five. */
  private static final Duration SILENCE = Duration.ofSeconds(75);

  record QueueWorker(String identity, Instant lastSeen) {}

  /**
   * A role's queue.
   *
   * @param served whether a worker has asked for work lately
   * @param waiting about how many tasks no worker has taken
   * @param workers shown only to admins, since they name machines
   */
  record WorkQueue(
      Role role, boolean served, long waiting, long oldestWaitSeconds, List<QueueWorker> workers) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/queues", Access.SIGNED_IN)
            .named(
                "listQueues", "For each role, whether a worker serves it and how much work waits.")
            .returnsList(
                WorkQueue.class,
                call ->
                    Stream.of(Role.values())
                        .map(role -> queue(role, call.account().admin()))
                        .toList()));
  }

  private WorkQueue queue(Role role, boolean admin) {
    DescribeTaskQueueResponse queue = describe(role);
    List<QueueWorker> workers =
        queue.getPollersList().stream()
            .map(
                poller ->
                    new QueueWorker(poller.getIdentity(), instant(poller.getLastAccessTime())))
            .filter(worker -> worker.lastSeen().isAfter(Instant.now().minus(SILENCE)))
            .toList();
    return new WorkQueue(
        role,
        !workers.isEmpty(),
        queue.getStats().getApproximateBacklogCount(),
        queue.getStats().getApproximateBacklogAge().getSeconds(),
        admin ? workers : List.of());
  }

  private DescribeTaskQueueResponse describe(Role role) {
    var request =
        DescribeTaskQueueRequest.newBuilder()
            .setNamespace(services.temporal().getOptions().getNamespace())
            .setTaskQueue(TaskQueue.newBuilder().setName(role.queue()))
            .setTaskQueueType(
                role == Role.WORKFLOW
                    ? TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW
                    : TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY)
            .setReportStats(true);
    return services
        .temporal()
        .getWorkflowServiceStubs()
        .blockingStub()
        .describeTaskQueue(request.build());
  }

  private static Instant instant(Timestamp time) {
    return Instant.ofEpochSecond(time.getSeconds(), time.getNanos());
  }
}

package dev.winnow.app.worker;

import com.google.protobuf.Timestamp;
import dev.winnow.app.Services;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A role's queue, as Temporal knows it.
 *
 * @param workers those that have asked for work lately
 * @param waiting about how many tasks no worker has taken
 */
public record QueueState(List<QueueWorker> workers, long waiting, long oldestWaitSeconds) {
  /** A poll lasts up to a minute, and Temporal remembers a worker for five. */
  private static final Duration SILENCE = Duration.ofSeconds(75);

  /** A process that polls. */
  public record QueueWorker(String identity, Instant lastSeen) {}

  public static QueueState of(Services services, Role role) {
    DescribeTaskQueueResponse queue = describe(services, role);
    return new QueueState(
        queue.getPollersList().stream()
            .map(
                poller ->
                    new QueueWorker(poller.getIdentity(), instant(poller.getLastAccessTime())))
            .filter(worker -> worker.lastSeen().isAfter(Instant.now().minus(SILENCE)))
            .toList(),
        queue.getStats().getApproximateBacklogCount(),
        queue.getStats().getApproximateBacklogAge().getSeconds());
  }

  private static DescribeTaskQueueResponse describe(Services services, Role role) {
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

package dev.winnow.app.routes;

import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.worker.QueueState;
import dev.winnow.app.worker.QueueState.QueueWorker;
import dev.winnow.app.worker.Role;
import java.util.List;
import java.util.stream.Stream;

/** The task queues and who serves them, as Temporal knows it. */
public record WorkerRoutes(Services services) implements Routes {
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
    QueueState queue = QueueState.of(services, role);
    return new WorkQueue(
        role,
        !queue.workers().isEmpty(),
        queue.waiting(),
        queue.oldestWaitSeconds(),
        admin ? queue.workers() : List.of());
  }
}

package dev.winnow.app.doctor;

import static com.google.common.base.Preconditions.checkState;

import dev.winnow.app.Services;
import dev.winnow.app.worker.QueueState;
import dev.winnow.app.worker.Role;
import dev.winnow.engine.Hardware;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.GetSystemInfoRequest;
import java.util.concurrent.TimeUnit;

/** Checks of the servers and workers. Each returns what it found, or throws what is wrong. */
record SetupChecks(Services services) {
  private static final double GIGABYTE = 1e9;

  String machine() {
    return "%d cores, %.1f GB of memory, %s"
        .formatted(
            Runtime.getRuntime().availableProcessors(),
            Hardware.memoryBytes() / GIGABYTE,
            Hardware.gpuMemoryBytes().stream()
                .mapToObj(bytes -> "a GPU of %.1f GB".formatted(bytes / GIGABYTE))
                .findFirst()
                .orElse("no GPU"));
  }

  String database() {
    checkState(
        select("has_table_privilege('event', 'UPDATE, DELETE, TRUNCATE')").equals("f"),
        "The role of WINNOW_DATABASE_URL can change the record. Give one that owns nothing.");
    for (String setting : new String[] {"fsync", "synchronous_commit"}) {
      checkState(
          !select("current_setting('" + setting + "')").equals("off"),
          "PostgreSQL's %s is off, so a crash can lose acknowledged labels. Turn it on.",
          setting);
    }
    return "PostgreSQL %s, the schema is current, the record is append-only"
        .formatted(select("current_setting('server_version')"));
  }

  String temporal() {
    var server =
        services
            .temporal()
            .getWorkflowServiceStubs()
            .blockingStub()
            .withDeadlineAfter(20, TimeUnit.SECONDS);
    String version =
        server.getSystemInfo(GetSystemInfoRequest.getDefaultInstance()).getServerVersion();
    String namespace = services.temporal().getOptions().getNamespace();
    var _ =
        server.describeNamespace(
            DescribeNamespaceRequest.newBuilder().setNamespace(namespace).build());
    return "Temporal %s, namespace %s".formatted(version, namespace);
  }

  String workers(Role role) {
    QueueState queue = QueueState.of(services, role);
    // Training workers are often started on demand.
    checkState(
        !queue.workers().isEmpty() || (role == Role.TRAIN && queue.waiting() == 0),
        "Nobody serves %s. Start 'winnow worker' with this role.",
        role.queue());
    return "%d serving, %d tasks waiting".formatted(queue.workers().size(), queue.waiting());
  }

  private String select(String expression) {
    return services
        .database()
        .jdbi()
        .withHandle(handle -> handle.select("SELECT " + expression).mapTo(String.class).one());
  }
}

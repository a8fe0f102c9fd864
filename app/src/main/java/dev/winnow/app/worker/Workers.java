package dev.winnow.app.worker;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.activities.runtime.ActivitySupervisor;
import dev.winnow.app.Services;
import dev.winnow.app.campaign.CampaignRecovery;
import dev.winnow.app.campaign.CampaignWorkers;
import dev.winnow.app.evaluation.EvaluationWorkers;
import dev.winnow.app.run.Recovery;
import dev.winnow.app.session.SessionWorkers;
import dev.winnow.app.stack.LocalWorker;
import dev.winnow.app.summary.SummaryWorkers;
import dev.winnow.app.training.TrainingWorkers;
import dev.winnow.core.model.Models;
import dev.winnow.store.run.StartedRuns;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkflowImplementationOptions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running Temporal workers of one process. */
public final class Workers implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Workers.class);
  private static final Duration DRAIN = Duration.ofSeconds(10);

  // By default Temporal holds a workflow that threw until its code is mended. Ours can start again
  // from the record, so it is better to fail and tell whoever waits.
  private static final WorkflowImplementationOptions FAIL_ON_ANY_EXCEPTION =
      WorkflowImplementationOptions.newBuilder()
          .setFailWorkflowExceptionTypes(Throwable.class)
          .build();

  private final Services services;
  private final ActivitySupervisor supervisor;
  private final WorkerFactory factory;

  private Workers(Services services) {
    this.services = services;
    this.supervisor = new ActivitySupervisor(services.hasConfiguredServers());
    this.factory =
        WorkerFactory.newInstance(
            services.temporal(),
            WorkerFactoryOptions.newBuilder().setWorkerInterceptors(supervisor).build());
  }

  /** All of Winnow's features. */
  public static List<Feature> features() {
    return List.of(
        new SessionWorkers(),
        new CampaignWorkers(),
        new CampaignRecovery(),
        new SummaryWorkers(),
        new TrainingWorkers(),
        new EvaluationWorkers());
  }

  public static Recovery recovery(Services services, List<Feature> features) {
    return new Recovery(
        services.temporal(),
        new StartedRuns(services.database()),
        () -> features.forEach(feature -> feature.resume(services)));
  }

  /** Makes this process a worker until it is stopped, and drains it then. */
  public static void serve(Services services, Set<Role> roles, Supplier<Models> models)
      throws InterruptedException {
    services.startMonitoring();
    services.connectAhead();
    Workers workers = start(services, roles, features(), models);
    Runtime.getRuntime().addShutdownHook(new Thread(workers::close, "drain"));
    roles.forEach(workers::awaitPolling);
    LOG.info("Serving {}", roles);
    services.monitoring().ifPresent(monitoring -> monitoring.setReady(true));
    LocalWorker.announceReady();
    if (roles.contains(Role.WORKFLOW)) {
      recovery(services, features()).watch();
    } else {
      Thread.currentThread().join();
    }
  }

  /** Starts to poll. Only the model and train roles ask for {@code models}. */
  public static Workers start(
      Services services, Set<Role> roles, List<Feature> features, Supplier<Models> models) {
    Workers workers = new Workers(services);
    roles.forEach(role -> workers.register(role, features, models));
    workers.factory.start();
    return workers;
  }

  /** Lets running activities finish for a while, then interrupts them to be retried elsewhere. */
  @Override
  public void close() {
    LOG.info("Draining");
    services.monitoring().ifPresent(monitoring -> monitoring.setReady(false));
    factory.shutdown();
    // Termination would also wait for idle long polls. The last round lets results be reported.
    Instant deadline = Instant.now().plus(DRAIN);
    boolean idle;
    do {
      idle = supervisor.isIdle();
      factory.awaitTermination(500, TimeUnit.MILLISECONDS);
    } while (!idle && !factory.isTerminated() && Instant.now().isBefore(deadline));
    halt();
  }

  /** Interrupts running activities at once. */
  public void halt() {
    factory.shutdownNow();
    factory.awaitTermination(1, TimeUnit.SECONDS);
  }

  /** Returns once Temporal lists this process on the role's queue. */
  private void awaitPolling(Role role) {
    String identity = services.temporal().getOptions().getIdentity();
    while (QueueState.of(services, role).workers().stream()
        .noneMatch(worker -> worker.identity().equals(identity))) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
    }
  }

  private void register(Role role, List<Feature> features, Supplier<Models> models) {
    Worker worker = factory.newWorker(role.queue(), role.options());
    for (Feature feature : features) {
      if (role == Role.WORKFLOW && !feature.workflows().isEmpty()) {
        worker.registerWorkflowImplementationTypes(
            FAIL_ON_ANY_EXCEPTION, feature.workflows().toArray(Class<?>[]::new));
      }
      List<Object> activities =
          switch (role) {
            case WORKFLOW -> feature.activities(services);
            case MODEL -> feature.modelActivities(services, models.get());
            case TRAIN -> feature.trainingActivities(services, models.get());
          };
      if (!activities.isEmpty()) {
        worker.registerActivitiesImplementations(activities.toArray());
      }
    }
  }
}

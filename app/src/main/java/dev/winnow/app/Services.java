package dev.winnow.app;

import com.google.common.base.Suppliers;
import dev.winnow.app.monitoring.Monitoring;
import dev.winnow.app.run.Runs;
import dev.winnow.app.stack.LocalStack;
import dev.winnow.app.stack.Stack;
import dev.winnow.store.Database;
import dev.winnow.store.run.StartedRuns;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What commands and workers share. Each part is made on first use, and the first use of PostgreSQL
 * or Temporal starts the local stack unless servers are configured. Thread-safe.
 */
public final class Services implements AutoCloseable {
  private final Settings settings;
  private final Consumer<String> notices;
  private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();
  private final Supplier<Stack> stack = Suppliers.memoize(this::openStack);
  private final Supplier<Stack.Addresses> addresses = Suppliers.memoize(() -> stack().up());
  private final Supplier<Database> database = Suppliers.memoize(this::openDatabase);
  private final Supplier<WorkflowClient> temporal = Suppliers.memoize(this::openTemporal);
  private final Supplier<Runs> runs = Suppliers.memoize(this::openRuns);

  private volatile @Nullable Monitoring monitoring;

  /** Makes services that tell {@code notices} what they are waiting for. */
  public Services(Settings settings, Consumer<String> notices) {
    this.settings = settings;
    this.notices = notices;
  }

  public Settings settings() {
    return settings;
  }

  /** The system's user, who acts on a terminal. */
  public String user() {
    return System.getProperty("user.name");
  }

  /** The stack, without starting it. */
  public Stack stack() {
    return stack.get();
  }

  /** Whether the workers are other people's processes, perhaps on other machines. */
  public boolean hasConfiguredServers() {
    return !(stack() instanceof LocalStack);
  }

  /**
   * Serves metrics if the settings name an address. A worker or a server calls it before it
   * connects. The local stack's processes would share one port, so they serve none.
   */
  public void startMonitoring() {
    Optional<String> address = settings.get(Monitoring.ADDRESS);
    if (address.isPresent() && hasConfiguredServers()) {
      var opened = new Monitoring(address.get());
      closers.push(opened::close);
      monitoring = opened;
    }
  }

  public Optional<Monitoring> monitoring() {
    return Optional.ofNullable(monitoring);
  }

  public Database database() {
    return database.get();
  }

  public WorkflowClient temporal() {
    return temporal.get();
  }

  /** While a run is waited for, parts of the local stack that die are started again. */
  public Runs runs() {
    return runs.get();
  }

  /** Starts the stack, then connects in the background. Call it once the input has been checked. */
  public void connectAhead() {
    var _ = addresses.get();
    // A failure here is met again, and reported, by whoever needs the connection.
    var _ = CompletableFuture.runAsync(this::temporal, Thread::startVirtualThread);
    var _ = CompletableFuture.runAsync(this::database, Thread::startVirtualThread);
  }

  /** Call it before a run that has training steps. Configured servers have their own workers. */
  public void ensureTrainWorker() {
    var _ = addresses.get();
    stack().ensureTrainWorker();
  }

  @Override
  public void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }

  private Stack openStack() {
    return Stack.of(settings, notices);
  }

  private Database openDatabase() {
    Database opened = Database.open(addresses.get().database());
    closers.push(opened::close);
    return opened;
  }

  private WorkflowClient openTemporal() {
    var options =
        WorkflowServiceStubsOptions.newBuilder()
            .setTarget(addresses.get().temporal())
            .setConnectionBackoffResetFrequency(Duration.ofSeconds(1));
    if (hasConfiguredServers()) {
      new TemporalSecurity(settings).applyTo(options);
    }
    monitoring().ifPresent(metrics -> options.setMetricsScope(metrics.temporalScope()));
    WorkflowServiceStubs stubs = WorkflowServiceStubs.newServiceStubs(options.build());
    closers.push(stubs::shutdownNow);
    return WorkflowClient.newInstance(
        stubs,
        WorkflowClientOptions.newBuilder().setNamespace(addresses.get().namespace()).build());
  }

  private Runs openRuns() {
    Runs opened = new Runs(temporal(), new StartedRuns(database()), stack()::revive, notices);
    closers.push(opened::detach);
    return opened;
  }
}

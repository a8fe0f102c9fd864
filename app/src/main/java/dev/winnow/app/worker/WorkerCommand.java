package dev.winnow.app.worker;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.WorkerModels;
import dev.winnow.app.stack.LocalWorker;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow worker}. */
@Command(name = "worker", description = "Serves workflows, models or training until stopped.")
public final class WorkerCommand implements Callable<Integer> {
  private final Cli cli;

  @Option(
      names = "--role",
      split = ",",
      paramLabel = "ROLE",
      defaultValue = "workflow,model",
      description = "workflow, model or train; repeatable. Default: workflow and model.")
  private Set<Role> roles;

  WorkerCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() throws InterruptedException {
    Services services = cli.services();
    services.connectAhead();
    Workers workers =
        Workers.start(
            services,
            EnumSet.copyOf(roles),
            Workers.features(),
            Suppliers.memoize(() -> WorkerModels.create(services)));
    Runtime.getRuntime().addShutdownHook(new Thread(workers::close, "drain"));
    workers.awaitPolling();
    LoggerFactory.getLogger(WorkerCommand.class).info("Serving {}", roles);
    LocalWorker.announceReady();
    Thread.currentThread().join();
    return 0;
  }
}

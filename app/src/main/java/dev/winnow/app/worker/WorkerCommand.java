package dev.winnow.app.worker;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.WorkerModels;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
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
    Workers.serve(
        services, EnumSet.copyOf(roles), Suppliers.memoize(() -> WorkerModels.create(services)));
    return 0;
  }
}

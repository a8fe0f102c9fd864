package dev.winnow.app.model;

import dev.winnow.app.cli.Cli;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code winnow model}. */
@Command(name = "model", description = "Manages models and adapters.")
public final class ModelCommand implements Callable<Integer> {
  private final Cli cli;

  ModelCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    cli.err().println("winnow: model is not built yet.");
    return 1;
  }
}

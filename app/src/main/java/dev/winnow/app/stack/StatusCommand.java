package dev.winnow.app.stack;

import dev.winnow.app.cli.Cli;
import java.util.Objects;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow status}. It starts nothing. */
@Command(name = "status", description = "Shows what is running, and where.")
public sealed class StatusCommand implements Runnable permits UpCommand {
  final Cli cli;

  @Option(names = "--json", description = "Prints one line of JSON.")
  boolean json;

  StatusCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    Stack stack = cli.services().stack();
    Stack.Status status = stack.status();
    if (json) {
      cli.printJson(status);
    } else if (status.isDown()) {
      cli.out().println("The local stack is down. 'winnow up' starts it, as does any run.");
    } else {
      print(
          "dashboard",
          Objects.toString(
              status.dashboard(),
              stack instanceof LocalStack ? "down; 'winnow up' starts it" : "unknown"));
      print("database", Objects.toString(status.database(), "down"));
      print("temporal", Objects.toString(status.temporal(), "down"));
      if (stack instanceof LocalStack) {
        print("home", cli.services().settings().home());
        new TreeMap<>(status.pids())
            .forEach((name, pid) -> print(name + " pid", Objects.toString(pid, "down")));
      }
    }
  }

  private void print(String name, Object value) {
    cli.out().printf("%-13s %s%n", name, value);
  }
}

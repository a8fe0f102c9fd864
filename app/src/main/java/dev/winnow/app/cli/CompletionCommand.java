package dev.winnow.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code winnow completion}. */
@Command(
    name = "completion",
    description = "Prints a completion script for bash and zsh.",
    footer = "%nTo use it: source <(winnow completion)")
public final class CompletionCommand implements Runnable {
  @Spec private CommandSpec command;

  @Override
  public void run() {
    command.commandLine().getOut().print(AutoComplete.bash("winnow", command.root().commandLine()));
  }
}

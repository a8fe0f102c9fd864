package dev.winnow.app.cli;

import com.google.common.base.Throwables;
import dev.winnow.app.run.PausedException;
import dev.winnow.core.BadInputException;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.failure.ApplicationFailure;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns a failure into one message and an exit code: 2 for bad input, else 1. */
public record Errors(Cli cli) {
  public int reportUsage(ParameterException failure) {
    String hint =
        failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
            ? " Did you mean " + unmatched.getSuggestions().getFirst() + "?"
            : "";
    String command = failure.getCommandLine().getCommandSpec().qualifiedName();
    print("%s.%s See '%s --help'.".formatted(failure.getMessage(), hint, command));
    return 2;
  }

  public int report(Throwable failure) {
    if (cli.services().settings().debug()) {
      failure.printStackTrace(cli.err());
    }
    List<Throwable> chain = Throwables.getCausalChain(failure);
    if (chain.stream().anyMatch(PausedException.class::isInstance)) {
      return 130;
    }
    for (Throwable cause : chain) {
      if (isBadInput(cause)) {
        print(message(cause));
        return 2;
      }
    }
    if (failure instanceof OutOfMemoryError) {
      print("Out of memory. Split the input, or allow more with JAVA_TOOL_OPTIONS=-Xmx8g.");
      return 1;
    }
    Throwable shown =
        chain.stream().filter(ApplicationFailure.class::isInstance).findFirst().orElse(failure);
    print(message(shown));
    return 1;
  }

  private void print(String message) {
    cli.err().println("winnow: " + message);
  }

  private static boolean isBadInput(Throwable failure) {
    return failure instanceof BadInputException
        || (failure instanceof ApplicationFailure remote
            && Steps.BAD_INPUT.equals(remote.getType()));
  }

  private static String message(Throwable failure) {
    return failure instanceof ApplicationFailure remote
        ? remote.getOriginalMessage()
        : Objects.toString(failure.getMessage(), failure.toString());
  }
}

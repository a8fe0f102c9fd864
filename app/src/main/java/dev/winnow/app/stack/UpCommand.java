package dev.winnow.app.stack;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.people.PeopleService;
import java.net.URI;
import picocli.CommandLine.Command;

/** {@code winnow up}, which ends by showing the status. */
@Command(
    name = "up",
    description = "Starts the local stack with the dashboard, or whatever is down.")
public final class UpCommand extends StatusCommand {
  UpCommand(Cli cli) {
    super(cli);
  }

  @Override
  public void run() {
    Stack stack = cli.services().stack();
    stack.up();
    URI dashboard = stack.dashboard();
    super.run();
    // With configured servers this may be a deployment's job, whose output is a log.
    if (stack instanceof LocalStack) {
      new PeopleService(cli.services().database())
          .inviteFirstAdmin(cli.services().user(), dashboard)
          .ifPresent(this::print);
    }
  }

  private void print(PeopleService.Link link) {
    (json ? cli.err() : cli.out())
        .printf(
            "%nTo choose a password for the admin '%s', open this link. It works once.%n%s%n",
            link.name(), link.url());
  }
}

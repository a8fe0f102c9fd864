package dev.winnow.app.people;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.CampaignRole;
import java.net.URI;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code winnow user}. Whoever can reach the database from a terminal acts as an admin. */
@Command(
    name = "user",
    description = "Manages who may use the dashboard and the API.",
    synopsisSubcommandLabel = "COMMAND")
public final class UserCommand {
  private final Cli cli;

  @Option(names = "--json", scope = ScopeType.INHERIT, description = "Prints JSON Lines.")
  private boolean json;

  UserCommand(Cli cli) {
    this.cli = cli;
  }

  @Command(description = "Lists everybody.")
  void list() {
    people().list().forEach(this::print);
  }

  @Command(description = "Prints a one-time link at which a new person chooses a password.")
  void invite(
      @Parameters(paramLabel = "NAME") String name,
      @Option(names = "--admin", description = "Makes them an admin.") boolean admin) {
    print(people().invite(actor(), name, admin, site()));
  }

  @Command(description = "Prints a one-time link for choosing a new password.")
  void reset(@Parameters(paramLabel = "NAME") String name) {
    print(people().resetLink(actor(), name, site()));
  }

  @Command(description = "Ends a person's logins, tokens and links. Their work stays.")
  void deactivate(@Parameters(paramLabel = "NAME") String name) {
    print(people().update(actor(), name, null, false));
  }

  @Command(description = "Lets a deactivated person sign in again.")
  void activate(@Parameters(paramLabel = "NAME") String name) {
    print(people().update(actor(), name, null, true));
  }

  @Command(description = "Makes a person an admin.")
  void promote(@Parameters(paramLabel = "NAME") String name) {
    print(people().update(actor(), name, true, null));
  }

  @Command(description = "Makes an admin an ordinary person.")
  void demote(@Parameters(paramLabel = "NAME") String name) {
    print(people().update(actor(), name, false, null));
  }

  @Command(description = "Gives a person a role in a campaign.")
  void grant(
      @Parameters(paramLabel = "NAME") String name,
      @Parameters(paramLabel = "ROLE", description = "admin, reviewer, annotator or auditor.")
          CampaignRole role,
      @Parameters(paramLabel = "CAMPAIGN", description = "Its name, or the start of its id.")
          String campaign) {
    var member =
        new Members(cli.services().database()).set(actor(), campaign(campaign), name, role);
    print(member, "%s is %s in %s".formatted(member.name(), role, campaign));
  }

  @Command(description = "Takes a person out of a campaign.")
  void dismiss(
      @Parameters(paramLabel = "NAME") String name,
      @Parameters(paramLabel = "CAMPAIGN") String campaign) {
    new Members(cli.services().database()).remove(actor(), campaign(campaign), name);
  }

  @Command(description = "Prints a new API token. It cannot be shown again.")
  void token(
      @Parameters(paramLabel = "NAME", arity = "0..1", description = "Default: you.")
          @Nullable String name,
      @Option(
              names = "--for",
              paramLabel = "PURPOSE",
              defaultValue = "script",
              description = "Names the token.")
          String purpose,
      @Option(names = "--days", paramLabel = "N", description = "Default: until it is revoked.")
          @Nullable Integer days) {
    var issued = tokenService().create(actor(), person(name), purpose, days);
    print(issued, issued.secret());
  }

  @Command(description = "Lists a person's API tokens.")
  void tokens(
      @Parameters(paramLabel = "NAME", arity = "0..1", description = "Default: you.")
          @Nullable String name) {
    for (var token : tokenService().list(person(name))) {
      String until = Objects.toString(token.expiresAt(), "revoked");
      print(token, "%s  %s, until %s".formatted(token.id(), token.name(), until));
    }
  }

  @Command(description = "Revokes an API token.")
  void revoke(
      @Parameters(paramLabel = "NAME") String name,
      @Parameters(paramLabel = "TOKEN_ID", description = "As 'tokens' lists it.") UUID token) {
    if (!tokenService().revoke(actor(), person(name), token)) {
      throw new BadInputException(
          "%s has no token %s. `winnow user tokens` lists them.".formatted(name, token));
    }
  }

  private UUID campaign(String nameOrId) {
    return new Campaigns(cli.services().database()).resolve(nameOrId).id();
  }

  private void print(Account account) {
    String state = !account.active() ? "deactivated" : account.joined() ? "active" : "invited";
    print(
        account,
        "%-11s  %-5s  %s".formatted(state, account.admin() ? "admin" : "", account.name()));
  }

  private void print(PeopleService.Link link) {
    cli.err()
        .printf("Give this to %s alone. It works once, until %s.%n", link.name(), link.expiresAt());
    print(link, link.url());
  }

  private void print(Object value, String line) {
    if (json) {
      cli.printJson(value);
    } else {
      cli.out().println(line);
    }
  }

  private URI site() {
    return cli.services().stack().dashboard();
  }

  private Account person(@Nullable String name) {
    return people().named(Objects.requireNonNullElse(name, actor()));
  }

  private PeopleService people() {
    return new PeopleService(cli.services().database());
  }

  private Tokens tokenService() {
    return new Tokens(cli.services().database());
  }

  private String actor() {
    return cli.services().user();
  }
}

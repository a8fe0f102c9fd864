package dev.winnow.app.people;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.Accounts;
import dev.winnow.store.people.Administration;
import dev.winnow.store.people.Credentials;
import dev.winnow.store.people.Credentials.Kind;
import java.net.URI;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Invites and manages people. Callers check that the actor may; each change is recorded. */
public record PeopleService(Database database) {
  private static final Duration INVITATION_LIFE = Duration.ofDays(7);
  private static final Duration RESET_LIFE = Duration.ofDays(1);
  private static final Pattern NAME = Pattern.compile("(?U)\\w[\\w .'@+-]{0,99}");

  /** The record's names for programs, whose labels must not be taken for a person's. */
  private static final Set<String> PROGRAMS =
      Set.of("winnow", "trainer", "summarizer", "evaluator", "gold", "qa", "judge", "webhook");

  /** A one-time link at which a person chooses their password. */
  public record Link(String name, String url, Instant expiresAt) {
    @Override
    public String toString() {
      return "Link";
    }
  }

  public List<Account> list() {
    return database.jdbi().withHandle(handle -> new Accounts(handle).all());
  }

  public Account named(String name) {
    return database.jdbi().withHandle(handle -> Members.named(handle, name));
  }

  /** Inviting somebody again, before they have joined, replaces their link. */
  public Link invite(String actor, String name, boolean admin, URI site) {
    String chosen = checked(name);
    return Administration.change(
        database,
        actor,
        change -> {
          if (new Accounts(change.handle()).named(chosen).filter(Account::joined).isPresent()) {
            throw new BadInputException(
                "%s has joined already. Make a reset link, or choose another name."
                    .formatted(chosen));
          }
          return invite(change, chosen, admin, site);
        });
  }

  /**
   * A link for the first admin, unless one has joined. The account has the name of the system's
   * user, so the dashboard and the terminal show the same work.
   */
  public Optional<Link> inviteFirstAdmin(String systemUser, URI site) {
    return Administration.change(
        database,
        systemUser,
        change ->
            new Accounts(change.handle()).all().stream().anyMatch(PeopleService::governs)
                ? Optional.empty()
                : Optional.of(invite(change, systemUser, true, site)));
  }

  /** The old password works until the link is used. */
  public Link resetLink(String actor, String name, URI site) {
    return Administration.change(
        database,
        actor,
        change -> {
          Account account = Members.named(change.handle(), name);
          if (!account.active()) {
            throw new BadInputException("%s is deactivated. Activate them first.".formatted(name));
          }
          change.record("reset-link-made", account, null, null);
          return link(change, account, RESET_LIFE, site);
        });
  }

  /** Changes what is not null. Deactivation ends all logins, tokens and links for good. */
  public Account update(
      String actor, String name, @Nullable Boolean admin, @Nullable Boolean active) {
    return Administration.change(
        database,
        actor,
        change -> {
          var accounts = new Accounts(change.handle());
          Account before = Members.named(change.handle(), name);
          accounts.update(
              before.id(),
              requireNonNullElse(admin, before.admin()),
              requireNonNullElse(active, before.active()));
          Account after = accounts.withId(before.id()).orElseThrow();
          if (governs(before) && accounts.all().stream().noneMatch(PeopleService::governs)) {
            throw new BadInputException(
                "%s is the last admin. Make another first.".formatted(name));
          }
          recordFlag(change, before, after, Account::admin, "admin-set");
          recordFlag(change, before, after, Account::active, "active-set");
          if (!after.active()) {
            new Credentials(change.handle()).revokeAll(after.id(), Kind.values());
          }
          return after;
        });
  }

  private static void recordFlag(
      Administration change, Account before, Account after, Predicate<Account> flag, String type) {
    if (flag.test(before) != flag.test(after)) {
      change.record(type, after, null, Boolean.toString(flag.test(after)));
    }
  }

  private static boolean governs(Account account) {
    return account.admin() && account.active() && account.joined();
  }

  private static Link invite(Administration change, String name, boolean admin, URI site) {
    var accounts = new Accounts(change.handle());
    Account account = accounts.named(name).orElseGet(() -> accounts.add(name, admin));
    accounts.update(account.id(), admin, true);
    change.record("invited", account, null, admin ? "admin" : null);
    return link(change, account, INVITATION_LIFE, site);
  }

  /** The secret is in the fragment, which browsers send to no server and so to no log. */
  private static Link link(Administration change, Account account, Duration life, URI site) {
    var credentials = new Credentials(change.handle());
    credentials.revokeAll(account.id(), Kind.LINK);
    Credentials.Issued issued = credentials.issue(account.id(), Kind.LINK, "", life);
    return new Link(
        account.name(),
        site.resolve("/join#" + issued.secret()).toString(),
        requireNonNull(issued.credential().expiresAt()));
  }

  private static String checked(String name) {
    String normal = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
    if (!NAME.matcher(normal).matches()) {
      throw new BadInputException(
          "A name has up to 100 letters, digits, spaces and . ' @ + - _, and starts with a letter or digit.");
    } else if (PROGRAMS.stream().anyMatch(normal::equalsIgnoreCase)) {
      throw new BadInputException(
          "In the record, %s is a program. Choose another name.".formatted(normal));
    }
    return normal;
  }
}

package dev.winnow.app.people;

import com.google.common.base.Suppliers;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Problem;
import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.Accounts;
import dev.winnow.store.people.Administration;
import dev.winnow.store.people.Credentials;
import dev.winnow.store.people.Credentials.Kind;
import dev.winnow.store.people.LoginAttempts;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** Signing in and out, and choosing a password. */
public record Logins(Database database) {
  public static final Duration LIFE = Duration.ofDays(30);

  private static final int MOST_ATTEMPTS = 10;

  /** Checked for an unknown name, so that the time taken does not tell who has an account. */
  private static final Supplier<String> NOBODYS_HASH =
      Suppliers.memoize(() -> Passwords.hash(UUID.randomUUID().toString()));

  /** A person who has signed in, and the secret for their cookie. */
  public record Login(Account account, Credentials.Issued cookie) {}

  private record Proven(Account account, String hash) {}

  public Login signIn(String name, String password) {
    Proven proven = prove(name, password).orElseThrow(Logins::wrongPassword);
    return Administration.change(
        database,
        proven.account().name(),
        change -> {
          // Checking takes a while, and a reset meanwhile must lock the old password out.
          var current = new Accounts(change.handle()).passwordHash(proven.account().id());
          if (!current.equals(Optional.of(proven.hash()))) {
            throw wrongPassword();
          }
          change.record("signed-in", proven.account(), null, null);
          return begin(change.handle(), proven.account());
        });
  }

  public void signOut(String secret) {
    database.jdbi().useHandle(handle -> new Credentials(handle).revoke(secret));
  }

  /** Whose invitation or reset link this is. */
  public Account linkHolder(String secret) {
    return database.jdbi().withHandle(handle -> linkHolder(handle, secret));
  }

  /** Uses a link up, and signs its holder in. */
  public Login acceptLink(String secret, String password) {
    String name = linkHolder(secret).name();
    String hash = Passwords.hash(password);
    return Administration.change(
        database, name, change -> setPassword(change, linkHolder(change.handle(), secret), hash));
  }

  public Login changePassword(Account account, String current, String chosen) {
    String hash = Passwords.hash(chosen);
    if (prove(account.name(), current).isEmpty()) {
      throw new BadInputException("The current password is wrong. Type it again.");
    }
    return Administration.change(
        database, account.name(), change -> setPassword(change, account, hash));
  }

  private Optional<Proven> prove(String name, String password) {
    Optional<Proven> claimed = database.jdbi().withHandle(handle -> attempt(handle, name));
    boolean matches =
        Passwords.matches(password, claimed.map(Proven::hash).orElseGet(NOBODYS_HASH));
    return claimed.filter(_ -> matches);
  }

  private static Optional<Proven> attempt(Handle handle, String name) {
    var accounts = new Accounts(handle);
    Optional<Account> named = accounts.named(name);
    if (new LoginAttempts(handle).add(named.map(Account::name).orElse(name)) > MOST_ATTEMPTS) {
      throw ApiException.tooMany(
          "There were too many attempts. Wait %d minutes, or ask an admin for a reset link."
              .formatted(LoginAttempts.WINDOW.toMinutes()),
          LoginAttempts.WINDOW);
    }
    return named
        .filter(Account::active)
        .flatMap(
            account -> accounts.passwordHash(account.id()).map(hash -> new Proven(account, hash)));
  }

  /** Every other browser is signed out. */
  private static Login setPassword(Administration change, Account account, String hash) {
    var accounts = new Accounts(change.handle());
    accounts.setPasswordHash(account.id(), hash);
    new Credentials(change.handle()).revokeAll(account.id(), Kind.LOGIN, Kind.LINK);
    change.record("password-set", account, null, null);
    return begin(change.handle(), accounts.withId(account.id()).orElseThrow());
  }

  private static Login begin(Handle handle, Account account) {
    new LoginAttempts(handle).clear(account.name());
    return new Login(account, new Credentials(handle).issue(account.id(), Kind.LOGIN, "", LIFE));
  }

  private static Account linkHolder(Handle handle, String secret) {
    return new Credentials(handle)
        .holder(Kind.LINK, secret)
        .orElseThrow(
            () ->
                new BadInputException(
                    "This link is used up or too old. Ask an admin for another."));
  }

  private static ApiException wrongPassword() {
    return new ApiException(Problem.Code.NOT_SIGNED_IN, "The name or the password is wrong.");
  }
}

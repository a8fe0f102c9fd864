package dev.winnow.app.people;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.Administration;
import dev.winnow.store.people.Credentials;
import dev.winnow.store.people.Credentials.Credential;
import dev.winnow.store.people.Credentials.Kind;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** API tokens, each with all the rights of its person. */
public record Tokens(Database database) {
  private static final int MOST_DAYS = 3650;

  public List<Credential> list(Account person) {
    return database
        .jdbi()
        .withHandle(handle -> new Credentials(handle).list(person.id(), Kind.TOKEN));
  }

  /** Makes a token that lasts some days, or for null until it is revoked. */
  public Credentials.Issued create(
      String actor, Account person, String name, @Nullable Integer days) {
    if (name.isBlank() || !name.matches("\\P{Cntrl}{1,100}")) {
      throw new BadInputException("Name the token for what it does, in up to 100 characters.");
    } else if (days != null && (days < 1 || days > MOST_DAYS)) {
      throw new BadInputException("A token lasts 1 to %d days.".formatted(MOST_DAYS));
    } else if (!person.active()) {
      throw new BadInputException(
          "%s is deactivated. Activate them first.".formatted(person.name()));
    }
    Duration life = days == null ? null : Duration.ofDays(days);
    return Administration.change(
        database,
        actor,
        change -> {
          var issued = new Credentials(change.handle()).issue(person.id(), Kind.TOKEN, name, life);
          change.record("token-made", person, issued.credential().id(), null);
          return issued;
        });
  }

  /** Whether the person had it. */
  public boolean revoke(String actor, Account person, UUID token) {
    return Administration.change(
        database,
        actor,
        change -> {
          boolean had = new Credentials(change.handle()).revoke(person.id(), token);
          if (had) {
            change.record("token-revoked", person, token, null);
          }
          return had;
        });
  }
}

package dev.winnow.app.routes;

import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Site;
import dev.winnow.app.people.Logins;
import dev.winnow.app.people.Members;
import dev.winnow.app.people.Tokens;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.Credentials;
import dev.winnow.store.people.Memberships.Member;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What people do for themselves: signing in, passwords and tokens. */
public record LoginRoutes(Services services, Site site) implements Routes {
  record SignIn(String name, String password) {}

  record LinkSecret(String secret) {}

  record LinkHolder(String name, boolean joined) {}

  record Acceptance(String secret, String password) {}

  record PasswordChange(String current, String chosen) {}

  record Me(UUID id, String name, boolean admin, List<Member> campaigns) {}

  record NewToken(String name, @Nullable Integer days) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.post("/login", Access.OPEN)
            .named("signIn", "Checks a password, and sets the browser's cookie.")
            .body(SignIn.class)
            .returns(
                Me.class,
                call -> enter(call, logins().signIn(call.body().name(), call.body().password()))),
        Route.post("/login/link/check", Access.OPEN)
            .named("checkLink", "Says whose invitation or reset link a secret is from.")
            .body(LinkSecret.class)
            .returns(LinkHolder.class, call -> holder(call.body().secret())),
        Route.post("/login/link", Access.OPEN)
            .named(
                "acceptLink", "Chooses a password with the secret of /join#SECRET, and signs in.")
            .body(Acceptance.class)
            .returns(
                Me.class,
                call ->
                    enter(call, logins().acceptLink(call.body().secret(), call.body().password()))),
        Route.post("/logout", Access.SIGNED_IN)
            .named("signOut", "Ends this browser's login.")
            .returnsNothing(this::signOut),
        Route.get("/me", Access.SIGNED_IN)
            .named("getMe", "The caller, with their roles.")
            .returns(Me.class, call -> me(call.account())),
        Route.put("/me/password", Access.SIGNED_IN)
            .named("changePassword", "Changes the password, and signs other browsers out.")
            .body(PasswordChange.class)
            .returns(Me.class, this::changePassword),
        Route.get("/me/tokens", Access.SIGNED_IN)
            .named("listTokens", "The caller's API tokens.")
            .returnsList(Credentials.Credential.class, call -> tokens().list(call.account())),
        Route.post("/me/tokens", Access.SIGNED_IN)
            .named("createToken", "Makes an API token, whose secret is shown only now.")
            .body(NewToken.class)
            .returns(
                Credentials.Issued.class,
                call ->
                    tokens()
                        .create(
                            call.user(), call.account(), call.body().name(), call.body().days())),
        Route.delete("/me/tokens/{token}", Access.SIGNED_IN)
            .named("revokeToken", "Revokes one of the caller's API tokens.")
            .returnsNothing(call -> revoke(services, call, call.account())));
  }

  static void revoke(Services services, Request<?, ?> call, Account holder) {
    if (!new Tokens(services.database()).revoke(call.user(), holder, call.id("token"))) {
      throw ApiException.notFound("token");
    }
  }

  private LinkHolder holder(String secret) {
    Account account = logins().linkHolder(secret);
    return new LinkHolder(account.name(), account.joined());
  }

  private Me changePassword(Request<?, PasswordChange> call) {
    return enter(
        call, logins().changePassword(call.account(), call.body().current(), call.body().chosen()));
  }

  private Me enter(Request<?, ?> call, Logins.Login login) {
    site.setLogin(call.context(), login.cookie().secret(), Logins.LIFE);
    return me(login.account());
  }

  private void signOut(Request<?, ?> call) {
    site.login(call.context()).ifPresent(logins()::signOut);
    site.setLogin(call.context(), "", Duration.ZERO);
  }

  private Me me(Account account) {
    List<Member> campaigns = new Members(services.database()).ofPerson(account);
    return new Me(account.id(), account.name(), account.admin(), campaigns);
  }

  private Logins logins() {
    return new Logins(services.database());
  }

  private Tokens tokens() {
    return new Tokens(services.database());
  }
}

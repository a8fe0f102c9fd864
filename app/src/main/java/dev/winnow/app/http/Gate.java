package dev.winnow.app.http;

import com.google.common.base.Ascii;
import dev.winnow.app.Services;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.CampaignRole;
import dev.winnow.store.people.Credentials;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.people.Memberships.Standing;
import io.javalin.http.Context;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Holds a request to its route's rule and to the request rate, before its body is read. */
record Gate(Services services, Site site, RateLimit rate) {
  private static final String BEARER = "bearer ";

  Caller admit(Route route, Context context) {
    if (route.access().equals(Access.OPEN)) {
      rate.count(context.ip());
      return new Caller(null, null);
    }
    return services
        .database()
        .jdbi()
        .withHandle(
            handle -> {
              Optional<Account> account = identify(handle, context);
              rate.count(account.map(known -> known.id().toString()).orElseGet(context::ip));
              return check(
                  route, context, account.orElseThrow(Gate::unknown), new Memberships(handle));
            });
  }

  private Optional<Account> identify(Handle handle, Context context) {
    var credentials = new Credentials(handle);
    String header = context.header("Authorization");
    if (header != null && Ascii.toLowerCase(header).startsWith(BEARER)) {
      return credentials.holder(Credentials.Kind.TOKEN, header.substring(BEARER.length()).strip());
    }
    return site.login(context)
        .flatMap(secret -> credentials.holder(Credentials.Kind.LOGIN, secret));
  }

  private static Caller check(Route route, Context context, Account account, Memberships members) {
    return switch (route.access()) {
      case Access.Open _, Access.SignedIn _ -> new Caller(account, null);
      case Access.Admin _ when account.admin() -> new Caller(account, null);
      case Access.Admin _ -> throw ApiException.forbidden("Only an admin may do this.");
      case Access.Campaign(var roles) -> {
        UUID campaign = Request.id(context, "campaign");
        Standing standing = standing(members, account, context, "campaign");
        Caller caller = member(account, standing, roles, "campaign");
        for (String part : Route.streams(route.path())) {
          if (!part.equals("campaign")
              && !Objects.equals(standing(members, account, context, part).campaign(), campaign)) {
            throw ApiException.notFound(part);
          }
        }
        yield caller;
      }
      case Access.Owner(String parameter, var roles) -> {
        Standing standing = standing(members, account, context, parameter);
        yield standing.owner()
            ? new Caller(account, null)
            : member(account, standing, roles, parameter);
      }
    };
  }

  private static Standing standing(
      Memberships members, Account account, Context context, String parameter) {
    return members
        .standing(account, Request.id(context, parameter))
        .filter(found -> parameter.equals("stream") || parameter.equals(found.kind()))
        .orElseThrow(() -> ApiException.notFound(parameter));
  }

  private static Caller member(
      Account account, Standing standing, Set<CampaignRole> roles, String parameter) {
    CampaignRole role = standing.role();
    if (role == null || roles.isEmpty()) {
      throw ApiException.notFound(parameter);
    }
    if (!roles.contains(role)) {
      throw ApiException.forbidden(
          "You are %s in this campaign, and this needs one of %s.".formatted(role, roles));
    }
    return new Caller(account, role);
  }

  private static ApiException unknown() {
    return new ApiException(
        Problem.Code.NOT_SIGNED_IN, "Sign in, or send a token as 'Authorization: Bearer TOKEN'.");
  }
}

package dev.winnow.app.http;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.CampaignRole;
import io.javalin.http.Context;
import java.util.Optional;
import java.util.UUID;

/** A request that has passed its route's rule, with its query and body read. */
public record Request<Q, B>(Context context, Caller caller, Q query, B body) {
  public Account account() {
    return requireNonNull(caller.account(), "An open route has no account");
  }

  /** The caller's name in the record, for the services. */
  public String user() {
    return account().name();
  }

  /** The caller's role in the path's campaign. */
  public CampaignRole role() {
    return requireNonNull(caller.role(), "The route is in no campaign");
  }

  /** Refuses all but admins of the installation, who alone may give URLs, paths and new models. */
  public void requireAdmin(String action) {
    if (!account().admin()) {
      throw ApiException.forbidden("Only an admin may %s.".formatted(action));
    }
  }

  /** A path parameter. Unless it is a stream, the handler looks it up within the path's stream. */
  public String text(String parameter) {
    return context.pathParam(parameter);
  }

  public UUID id(String parameter) {
    return id(context, parameter);
  }

  public int number(String parameter) {
    return Optional.ofNullable(Ints.tryParse(text(parameter)))
        .orElseThrow(() -> ApiException.notFound(parameter));
  }

  static UUID id(Context context, String parameter) {
    try {
      return UUID.fromString(context.pathParam(parameter));
    } catch (IllegalArgumentException _) {
      throw ApiException.notFound(parameter);
    }
  }

  /** A body can hold users' text and secrets. */
  @Override
  public String toString() {
    return "Request";
  }
}

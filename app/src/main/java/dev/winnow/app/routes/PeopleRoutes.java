package dev.winnow.app.routes;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Site;
import dev.winnow.app.people.Members;
import dev.winnow.app.people.PeopleService;
import dev.winnow.app.people.Tokens;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.Accounts;
import dev.winnow.store.people.CampaignRole;
import dev.winnow.store.people.Credentials;
import dev.winnow.store.people.Memberships.Member;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What admins do for others. People are named by id in paths, which proxies may log. */
public record PeopleRoutes(Services services, Site site) implements Routes {
  record Invitation(String name, @Nullable Boolean admin) {}

  record AccountChange(@Nullable Boolean admin, @Nullable Boolean active) {}

  record NewMember(String name, CampaignRole role) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/people", Access.ADMIN)
            .named("listPeople", "Everybody; those who have not joined hold an invitation.")
            .returnsList(Account.class, _ -> people().list()),
        Route.post("/people", Access.ADMIN)
            .named("invitePerson", "Makes a one-time link for a new person, or a newer one.")
            .body(Invitation.class)
            .returns(PeopleService.Link.class, this::invite),
        Route.put("/people/{person}", Access.ADMIN)
            .named("updatePerson", "Promotes, demotes, deactivates or activates.")
            .body(AccountChange.class)
            .returns(
                Account.class,
                call ->
                    people()
                        .update(
                            call.user(),
                            person(call).name(),
                            call.body().admin(),
                            call.body().active())),
        Route.post("/people/{person}/reset-link", Access.ADMIN)
            .named("createResetLink", "Makes a one-time link for choosing a new password.")
            .returns(
                PeopleService.Link.class,
                call ->
                    people()
                        .resetLink(call.user(), person(call).name(), site.address(call.context()))),
        Route.get("/people/{person}/tokens", Access.ADMIN)
            .named("listTokensOfPerson", "A person's API tokens.")
            .returnsList(
                Credentials.Credential.class,
                call -> new Tokens(services.database()).list(person(call))),
        Route.delete("/people/{person}/tokens/{token}", Access.ADMIN)
            .named("revokeTokenOfPerson", "Revokes a person's API token.")
            .returnsNothing(call -> LoginRoutes.revoke(services, call, person(call))),
        Route.get(
                "/campaigns/{campaign}/members",
                Access.campaign(CampaignRole.REVIEWER, CampaignRole.AUDITOR))
            .named("listMembers", "The campaign's people.")
            .returnsList(Member.class, call -> members().ofCampaign(call.id("campaign"))),
        Route.post("/campaigns/{campaign}/members", Access.campaign())
            .named("setMember", "Gives a person a role, in place of any that they had.")
            .body(NewMember.class)
            .returns(
                Member.class,
                call ->
                    members()
                        .set(
                            call.user(),
                            call.id("campaign"),
                            call.body().name(),
                            call.body().role())),
        Route.delete("/campaigns/{campaign}/members/{person}", Access.campaign())
            .named("removeMember", "Takes a person out of the campaign.")
            .returnsNothing(
                call -> members().remove(call.user(), call.id("campaign"), person(call).name())));
  }

  private PeopleService.Link invite(Request<?, Invitation> call) {
    boolean admin = requireNonNullElse(call.body().admin(), false);
    return people().invite(call.user(), call.body().name(), admin, site.address(call.context()));
  }

  private Account person(Request<?, ?> call) {
    return services
        .database()
        .jdbi()
        .withHandle(handle -> new Accounts(handle).withId(call.id("person")))
        .orElseThrow(() -> ApiException.notFound("person"));
  }

  private PeopleService people() {
    return new PeopleService(services.database());
  }

  private Members members() {
    return new Members(services.database());
  }
}

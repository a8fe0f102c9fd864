package dev.winnow.app.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import dev.winnow.app.people.Members;
import dev.winnow.app.people.PeopleService;
import dev.winnow.store.people.CampaignRole;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.Streams;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every route against every role and against others' ids. Handlers only say they were reached. */
class AccessTest {
  private static final int REACHED = 204;
  private static final Services SERVICES = TestStack.get().services();
  private static final List<Route> ROUTES = Api.routes(SERVICES, new Site(null));
  private static final Map<CampaignRole, ApiClient> MEMBERS = new EnumMap<>(CampaignRole.class);

  private static Server server;
  private static ApiClient stranger;
  private static ApiClient deactivated;
  private static ApiClient admin;
  private static ApiClient owner;
  private static ApiClient rival;
  private static Map<String, UUID> ours;
  private static Map<String, UUID> theirs;
  private static Map<String, UUID> lone;

  @BeforeAll
  static void start() {
    server =
        new Server(
            SERVICES,
            TestServer.options(null, 10_000),
            ROUTES.stream().map(AccessTest::stubbed).toList(),
            new Dashboard("none"));
    stranger = ApiClient.of(server.port());
    admin = TestServer.person(stranger, true);
    owner = TestServer.person(stranger, false);
    rival = TestServer.person(stranger, false);
    deactivated = TestServer.person(stranger, true);
    new PeopleService(SERVICES.database()).update("test", deactivated.name(), null, false);
    ours = streams(true);
    theirs = streams(true);
    lone = streams(false);
    var members = new Members(SERVICES.database());
    members.set("test", theirs.get("campaign"), rival.name(), CampaignRole.ADMIN);
    for (CampaignRole role : CampaignRole.values()) {
      MEMBERS.put(role, TestServer.person(stranger, false));
      members.set("test", ours.get("campaign"), MEMBERS.get(role).name(), role);
    }
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  static List<Named<Route>> routes() {
    return ROUTES.stream()
        .map(route -> Named.of(route.method() + " " + route.path(), route))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("routes")
  void eachRouteLetsInExactlyThoseOfItsRule(Route route) {
    int unknown = route.access().equals(Access.OPEN) ? REACHED : 401;
    expect(unknown, route, ours, stranger, deactivated, stranger.with("Authorization", "Bearer x"));
    switch (route.access()) {
      case Access.Open _, Access.SignedIn _ -> expect(REACHED, route, ours, owner, admin);
      case Access.Admin _ -> {
        expect(REACHED, route, ours, admin);
        expect(403, route, ours, owner);
        MEMBERS.values().forEach(member -> expect(403, route, ours, member));
      }
      case Access.Campaign(var roles) -> {
        checkRoles(route, roles);
        for (String part : Route.streams(route.path())) {
          for (Map<String, UUID> other : List.of(theirs, lone)) {
            Map<String, UUID> mixed = new HashMap<>(ours);
            mixed.put(part, other.get(part));
            expect(404, route, mixed, MEMBERS.get(CampaignRole.ADMIN));
          }
        }
      }
      case Access.Owner(String parameter, var roles) -> {
        checkRoles(route, roles);
        expect(REACHED, route, lone, owner);
        expect(404, route, lone, rival, MEMBERS.get(CampaignRole.ADMIN));
        boolean shared = Set.of("training", "evaluation").contains(parameter) && !roles.isEmpty();
        expect(shared ? REACHED : 404, route, lone, admin);
      }
    }
  }

  @Test
  void onlyTheDescriptionHealthAndLoggingInAreOpen() {
    assertThat(ROUTES)
        .filteredOn(route -> route.access().equals(Access.OPEN))
        .map(Route::path)
        .containsExactlyInAnyOrder(
            "/openapi.json",
            "/health",
            "/health/ready",
            "/login",
            "/login/link",
            "/login/link/check");
  }

  @Test
  void anIdInAPathIsUnderARuleThatChecksIt() {
    assertThat(ROUTES)
        .filteredOn(route -> route.access().equals(Access.SIGNED_IN))
        .map(Route::path)
        .filteredOn(path -> path.contains("{"))
        .containsExactlyInAnyOrder("/me/tokens/{token}", "/examples/{filename}");
  }

  @Test
  void aRouteWithNoRuleOrOneThatMissesItsStreamCannotBeDeclared() {
    assertThatThrownBy(() -> declare("/things", null)).hasMessageContaining("no access rule");
    assertThatThrownBy(() -> declare("/x/{session}", Access.SIGNED_IN))
        .hasMessageContaining("must check");
    assertThatThrownBy(() -> declare("/x/{session}/{summary}", Access.owner("session")))
        .hasMessageContaining("must check");
  }

  private static void declare(String path, Access access) {
    Route.get(path, access).named("x", "X.").returnsNothing(_ -> {});
  }

  private static void checkRoles(Route route, Set<CampaignRole> roles) {
    int refused = roles.isEmpty() ? 404 : 403;
    MEMBERS.forEach(
        (role, member) -> {
          expect(roles.contains(role) ? REACHED : refused, route, ours, member);
          expect(404, route, theirs, member);
        });
    expect(roles.isEmpty() ? 404 : REACHED, route, ours, admin);
    expect(404, route, ours, rival, owner);
    expect(404, route, Map.of(), admin);
  }

  private static void expect(int status, Route route, Map<String, UUID> ids, ApiClient... clients) {
    String path = route.path();
    for (String parameter : Route.parameters(path)) {
      path =
          path.replace(
              "{" + parameter + "}", ids.getOrDefault(parameter, UUID.randomUUID()).toString());
    }
    for (ApiClient client : clients) {
      ApiClient.Reply reply = client.send(route.method().name(), path, BodyPublishers.noBody());
      assertThat(reply.status()).as(reply.body()).isEqualTo(status);
      if (status == REACHED) {
        assertThat(reply.header("Reached")).isEqualTo(route.id());
      }
    }
  }

  /** A stream of each kind, made by {@code owner}: a campaign with its parts, or all private. */
  private static Map<String, UUID> streams(boolean inCampaign) {
    Map<String, UUID> ids = new HashMap<>();
    for (String parameter : Access.STREAMS) {
      var stream =
          new NewStream(
              parameter.equals("stream") ? "session" : parameter, owner.name(), null, null);
      ids.put(parameter, new Streams(SERVICES.database()).create(stream, _ -> {}).id());
    }
    UUID campaign = ids.get("campaign");
    for (UUID part : ids.values()) {
      if (inCampaign && !part.equals(campaign)) {
        SERVICES
            .database()
            .jdbi()
            .useHandle(handle -> new Memberships(handle).addPart(campaign, part));
      }
    }
    return ids;
  }

  private static Route stubbed(Route route) {
    return new Route.Builder<>(
            route.method(),
            route.path(),
            route.access(),
            route.id(),
            "",
            Route.None.class,
            Route.None.class)
        .returnsNothing(call -> call.context().header("Reached", route.id()));
  }
}

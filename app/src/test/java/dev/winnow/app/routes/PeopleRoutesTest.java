package dev.winnow.app.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.TestServer;
import dev.winnow.store.people.Administration;
import dev.winnow.store.record.Events;
import java.net.URI;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PeopleRoutesTest {
  private static final String PASSWORD = "three plain wörds";

  private final ApiClient stranger = TestServer.stranger();
  private final ApiClient admin = TestServer.person(true);
  private final String name = "Zoë " + UUID.randomUUID();

  @Test
  void anInvitationWorksOnceAndGivesAGuardedCookie() {
    String replaced = invite();
    String secret = invite();
    accept(replaced, PASSWORD).refusal(400);
    assertThat(
            stranger
                .post("/login/link/check", Map.of("secret", secret))
                .json()
                .get("name")
                .asText())
        .isEqualTo(name);
    stranger.with("Authorization", "Bearer " + secret).get("/me").refusal(401);
    assertThat(accept(secret, "short").refusal(400)).contains("10");

    ApiClient.Reply joined = accept(secret, PASSWORD);

    assertThat(joined.header("Set-Cookie")).contains("HttpOnly", "SameSite=Strict");
    assertThat(browser(joined).get("/me").json().get("admin").asBoolean()).isFalse();
    accept(secret, PASSWORD).refusal(400);
    admin.post("/people", Map.of("name", name.replace("Zoë", "ZOË"))).refusal(400);
    browser(joined).post("/logout", "");
    browser(joined).get("/me").refusal(401);
  }

  @Test
  void attemptsAreLimitedAndAResetLinkLetsThePersonBackIn() {
    ApiClient old = browser(accept(invite(), PASSWORD));
    String wrong = signIn(name, "a wrong password").refusal(401);
    assertThat(signIn("nobody " + name, PASSWORD).refusal(401)).isEqualTo(wrong);
    for (int attempt = 2; attempt <= 10; attempt++) {
      signIn(name.replace('Z', 'z'), "").refusal(401);
    }
    signIn(name, PASSWORD).refusal(429);

    accept(secret(admin.post(path(old) + "/reset-link", "")), "another long password").json();

    old.get("/me").refusal(401);
    signIn(name, PASSWORD).refusal(401);
    signIn(name, "another long password").json();
  }

  @Test
  void changingThePasswordNeedsTheOldOneAndSignsOthersOut() {
    ApiClient first = browser(accept(invite(), PASSWORD));
    ApiClient second = browser(signIn(name, PASSWORD.replace("ö", "o\u0308")));
    second
        .put("/me/password", Map.of("current", "wrong", "chosen", "another long password"))
        .refusal(400);

    ApiClient changed =
        browser(
            second.put(
                "/me/password", Map.of("current", PASSWORD, "chosen", "another long password")));

    changed.get("/me").json();
    first.get("/me").refusal(401);
  }

  @Test
  void deactivationEndsLoginsAndTokensForGood() {
    ApiClient person = browser(accept(invite(), PASSWORD));
    ApiClient script = script(person.post("/me/tokens", Map.of("name", "nightly")).json());
    String path = path(script);

    admin.put(path, Map.of("active", false)).json();
    signIn(name, PASSWORD).refusal(401);
    admin.put(path, Map.of("active", true)).json();

    person.get("/me").refusal(401);
    script.get("/me").refusal(401);
    signIn(name, PASSWORD).json();
  }

  @Test
  void aTokenEndsWhenItsOwnerRevokesItOrItExpires() {
    JsonNode token = admin.post("/me/tokens", Map.of("name", "a")).json();
    String path = "/me/tokens/" + token.at("/credential/id").asText();
    TestServer.person(true).delete(path).refusal(404);
    script(token).get("/me").json();
    assertThat(admin.delete(path).status()).isEqualTo(204);
    script(token).get("/me").refusal(401);

    JsonNode brief = admin.post("/me/tokens", Map.of("name", "b", "days", 1)).json();
    script(brief).get("/me").json();
    TestStack.get()
        .database()
        .jdbi()
        .useHandle(
            handle ->
                handle.execute(
                    "UPDATE credential SET expires_at = expires_at - interval '1 day' WHERE id = ?::uuid",
                    brief.at("/credential/id").asText()));
    script(brief).get("/me").refusal(401);
  }

  @Test
  void changesAreRecordedAndNoSecretIsStored() {
    String link = invite();
    ApiClient person = browser(accept(link, PASSWORD));
    String token =
        person.post("/me/tokens", Map.of("name", "nightly")).json().get("secret").asText();
    String id = person.get("/me").json().get("id").asText();
    var database = TestStack.get().database();
    UUID stream = Administration.stream(database);

    assertThat(new Events(database).after(stream, 0))
        .filteredOn(event -> event.facts().contains(id))
        .map(event -> event.type() + " by " + event.actor())
        .containsExactly(
            "invited by " + admin.name(), "password-set by " + name, "token-made by " + name);
    assertThat(
            admin
                .get("/audit/streams/" + stream + "/verification")
                .json()
                .get("intact")
                .asBoolean())
        .isTrue();
    person.get("/audit/streams/" + stream).refusal(404);
    String rows =
        database
            .jdbi()
            .withHandle(
                handle ->
                    handle
                        .select(
                            "SELECT a::text || c::text FROM account a JOIN credential c ON account_id = a.id WHERE a.id = ?::uuid",
                            id)
                        .mapTo(String.class)
                        .list())
            .toString();
    assertThat(rows)
        .contains("$argon2id$v=19$m=19456,t=2,p=1$")
        .doesNotContain(link, token, PASSWORD, name);
  }

  @Test
  void erasingANameRemovesTheAccount() {
    ApiClient person = browser(accept(invite(), PASSWORD));
    admin.post("/audit/erasures", Map.of("person", admin.name())).refusal(400);
    admin.post("/audit/erasures", Map.of("person", name)).json();

    person.get("/me").refusal(401);
    assertThat(admin.get("/people").body()).contains(admin.name()).doesNotContain(name);
  }

  private String invite() {
    return secret(admin.post("/people", Map.of("name", name)));
  }

  private static String secret(ApiClient.Reply link) {
    return URI.create(link.json().get("url").asText()).getFragment();
  }

  private static String path(ApiClient person) {
    return "/people/" + person.get("/me").json().get("id").asText();
  }

  private ApiClient.Reply accept(String secret, String password) {
    return stranger.post("/login/link", Map.of("secret", secret, "password", password));
  }

  private ApiClient.Reply signIn(String who, String password) {
    return stranger.post("/login", Map.of("name", who, "password", password));
  }

  private ApiClient browser(ApiClient.Reply login) {
    login.json();
    return stranger.with("Cookie", login.header("Set-Cookie").replaceFirst(";.*", ""));
  }

  private ApiClient script(JsonNode token) {
    return stranger.with("Authorization", "Bearer " + token.get("secret").asText());
  }
}

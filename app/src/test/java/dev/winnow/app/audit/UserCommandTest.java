package dev.winnow.app.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.FakeModel;
import dev.winnow.app.people.Logins;
import dev.winnow.app.people.PeopleService;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.model.ModelRef;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.store.campaign.Campaigns;
import java.net.URI;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** On a database of its own, where there is no admin yet. */
class UserCommandTest {
  private static final URI SITE = URI.create("http://localhost:1");
  private static final String SYSTEM_USER = System.getProperty("user.name");

  @AutoClose private final Ledger ledger = new Ledger();
  private final PeopleService people = new PeopleService(ledger.database);

  @Test
  void theFirstAdminIsTheSystemsUserAndTheLastOneStays() {
    String link = people.inviteFirstAdmin(SYSTEM_USER, SITE).orElseThrow().url();
    var login =
        new Logins(ledger.database).acceptLink(URI.create(link).getFragment(), "three plain words");

    assertThat(login.account().name()).isEqualTo(SYSTEM_USER);
    assertThat(login.account().admin()).isTrue();
    assertThat(people.inviteFirstAdmin(SYSTEM_USER, SITE)).isEmpty();
    assertThat(ledger.cli("user", "demote", SYSTEM_USER).err()).contains("last admin");
    assertThat(ledger.cli("user", "deactivate", SYSTEM_USER).exitCode()).isEqualTo(2);
    assertThat(ledger.cli("user", "token").out()).startsWith("winnow_");
    assertThat(ledger.cli("user", "reset", SYSTEM_USER).out()).contains("/join#");
  }

  @Test
  void peopleRolesAndTokensAreManagedFromTheTerminal() {
    String campaign = "papers";
    var settings = FakeModel.settings(TaskFiles.load("keywords"), new ModelRef("none", "1"), 1);
    new Campaigns(ledger.database).create("owner", campaign, settings, CampaignRules.DEFAULT, null);
    assertThat(ledger.cli("user", "invite", "ana").out()).contains("/join#");
    assertThat(ledger.cli("user", "invite", "(erased)").exitCode()).isEqualTo(2);
    assertThat(ledger.cli("user", "grant", "ANA", "reviewer", campaign).out())
        .startsWith("ana is REVIEWER");
    assertThat(ledger.cli("campaign", "assign", campaign, "ANA", "--where", "a=b").out())
        .startsWith("ana");
    assertThat(ledger.cli("audit", "search", "--campaign", campaign).out()).contains("assigned");
    assertThat(ledger.cli("audit", "verify", campaign).out()).contains("Streams: 1.");
    assertThat(ledger.cli("campaign", "label", campaign).err()).contains("no documents");
    assertThat(ledger.cli("user", "dismiss", "ana", campaign).exitCode()).isZero();
    String token =
        ledger
            .cli("user", "token", "ana", "--json")
            .json()
            .getFirst()
            .at("/credential/id")
            .asText();
    assertThat(ledger.cli("user", "tokens", "ana").out()).startsWith(token);
    assertThat(ledger.cli("user", "revoke", "ana", token).exitCode()).isZero();
    assertThat(ledger.cli("user", "revoke", "ana", token).exitCode()).isEqualTo(2);
    ledger.cli("user", "promote", "ana");
    ledger.cli("user", "deactivate", "ana");

    assertThat(ledger.cli("user", "list").out()).isEqualTo("deactivated  admin  ana\n");
    assertThat(
            ledger.cli("audit", "search", "--kind", "administration", "--json").json().reversed())
        .map(hit -> hit.get("type").asText())
        .containsExactly(
            "invited",
            "role-given",
            "role-taken",
            "token-made",
            "token-revoked",
            "admin-set",
            "active-set");
    assertThat(ledger.verify(null).intact()).isTrue();
  }
}

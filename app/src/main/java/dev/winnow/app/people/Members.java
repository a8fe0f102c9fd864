package dev.winnow.app.people;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.Accounts;
import dev.winnow.store.people.Administration;
import dev.winnow.store.people.CampaignRole;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.people.Memberships.Member;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** The people of campaigns. Callers check that the actor may do this; each change is recorded. */
public record Members(Database database) {
  public List<Member> ofCampaign(UUID campaign) {
    return database.jdbi().withHandle(handle -> new Memberships(handle).ofCampaign(campaign));
  }

  /** Only where they were made a member: an admin may enter every campaign. */
  public List<Member> ofPerson(Account person) {
    return database.jdbi().withHandle(handle -> new Memberships(handle).ofPerson(person.id()));
  }

  /** Gives a person a role, in place of any that they had. */
  public Member set(String actor, UUID campaign, String name, CampaignRole role) {
    return Administration.change(
        database,
        actor,
        change -> {
          Account person = named(change.handle(), name);
          new Memberships(change.handle()).set(campaign, person.id(), role);
          change.record("role-given", person, campaign, role.name());
          return new Member(campaign, person.id(), person.name(), role);
        });
  }

  public void remove(String actor, UUID campaign, String name) {
    Administration.change(
        database,
        actor,
        change -> {
          Account person = named(change.handle(), name);
          if (new Memberships(change.handle()).remove(campaign, person.id())) {
            change.record("role-taken", person, campaign, null);
          }
          return person;
        });
  }

  static Account named(Handle handle, String name) {
    return new Accounts(handle)
        .named(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "Nobody is called %s. An admin can invite them.".formatted(name)));
  }
}

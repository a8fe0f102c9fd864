package dev.winnow.store.campaign;

import static dev.winnow.store.campaign.CampaignEvents.ASSIGNED;
import static dev.winnow.store.campaign.CampaignEvents.CREATED;
import static dev.winnow.store.campaign.CampaignEvents.GUIDELINES;
import static dev.winnow.store.campaign.CampaignEvents.RETRIED;
import static dev.winnow.store.campaign.CampaignEvents.RULES_CHANGED;
import static dev.winnow.store.campaign.CampaignEvents.STATE_CHANGED;

import com.google.common.base.CharMatcher;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.store.Database;
import dev.winnow.store.chain.Times;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.Accounts;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.People;
import dev.winnow.store.record.Storable;
import dev.winnow.store.record.Streams;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Creates, finds and changes campaigns. Each change is an event of the campaign. Thread-safe. */
public record Campaigns(Database database) {
  private static final int LONGEST_NAME = 100;
  private static final int LONGEST_GUIDELINES = 100_000;

  /** One version of what labelers are told. */
  public record Guidelines(int version, String text, String by, Instant at) {}

  /** The metadata that a person's documents must have. */
  public record Assignment(String person, Map<String, String> metadata) {}

  public Campaign create(
      String user,
      String name,
      SessionSettings settings,
      CampaignRules rules,
      @Nullable String guidelines) {
    String stored = Storable.text(name.strip());
    if (stored.isEmpty()
        || stored.length() > LONGEST_NAME
        || CharMatcher.javaIsoControl().matchesAnyOf(stored)) {
      throw new BadInputException("A campaign's name must be one line of 1 to 100 characters.");
    }
    Consumer<Appender> start =
        stream -> {
          UUID id = stream.stream().id();
          String insert =
              """
          INSERT INTO campaign (id, name, settings, rules, adapter) VALUES (?, ?, ?::json, ?::jsonb, ?)
          ON CONFLICT (name) DO NOTHING
          """;
          if (stream
                  .handle()
                  .execute(
                      insert,
                      id,
                      stored,
                      Json.write(settings),
                      Json.write(rules),
                      settings.proposer().adapter())
              == 0) {
            throw new BadInputException(
                "A campaign is called %s already. Choose another name.".formatted(stored));
          }
          stream.append(CREATED.by(user, new CampaignEvents.Created(stored, settings, rules)));
          if (guidelines != null && !guidelines.isBlank()) {
            setGuidelines(user, id, guidelines);
          }
        };
    return get(
        new Streams(database)
            .create(new NewStream(Memberships.CAMPAIGN, user, null, null), start)
            .id());
  }

  public Campaign get(UUID id) {
    return one(where("id = ?", id), id.toString());
  }

  /** The campaign with this name, or else the one whose id starts so. */
  public Campaign resolve(String nameOrId) {
    String typed = Storable.text(nameOrId.strip());
    return named(typed)
        .orElseGet(
            () ->
                one(
                    typed.length() < 4 ? List.of() : where("starts_with(id::text, ?)", typed),
                    typed));
  }

  public Optional<Campaign> named(String name) {
    return where("name = ?", Storable.text(name.strip())).stream().findFirst();
  }

  /** The newest first. */
  public List<Campaign> list() {
    return where("true");
  }

  public void setRules(String user, UUID id, UnaryOperator<CampaignRules> change) {
    change(
        id,
        (stream, campaign) -> {
          CampaignRules rules = change.apply(campaign.rules());
          if (!rules.equals(campaign.rules())) {
            stream
                .handle()
                .execute(
                    "UPDATE campaign SET rules = ?::jsonb WHERE id = ?", Json.write(rules), id);
            stream.append(RULES_CHANGED.by(user, new CampaignEvents.RulesChanged(rules)));
          }
        });
  }

  /** Closing ends all leases and claims, so no label comes after it. */
  public void setState(String user, UUID id, Campaign.State state) {
    change(
        id,
        (stream, campaign) -> {
          if (campaign.state() == state) {
            return;
          }
          campaign.requireOpen();
          Handle handle = stream.handle();
          handle.execute("UPDATE campaign SET state = ? WHERE id = ?", state, id);
          stream.append(STATE_CHANGED.by(user, new CampaignEvents.StateChanged(state)));
          if (state == Campaign.State.CLOSED) {
            handle.execute(
                "DELETE FROM session_lease USING campaign_part WHERE stream_id = session_id AND campaign_id = ?",
                id);
            handle.execute(
                "DELETE FROM campaign_opinion WHERE campaign_id = ? AND label IS NULL", id);
          }
        });
  }

  /** Makes a new version, unless the latest has this text. */
  public void setGuidelines(String user, UUID id, String text) {
    if (text.length() > LONGEST_GUIDELINES) {
      throw new BadInputException("The guidelines are too long. Keep to 100,000 characters.");
    }
    change(
        id,
        (stream, campaign) -> {
          if (!text.strip().equals(guidelines(campaign).map(Guidelines::text).orElse(""))) {
            int version = campaign.guidelines() + 1;
            stream.handle().execute("UPDATE campaign SET guidelines = ? WHERE id = ?", version, id);
            stream.append(
                GUIDELINES
                    .by(user, new CampaignEvents.GuidelinesWritten(version, text.strip()))
                    .withKey(key(version)));
          }
        });
  }

  /** The latest version. */
  public Optional<Guidelines> guidelines(Campaign campaign) {
    return campaign.guidelines() == 0
        ? Optional.empty()
        : version(campaign.id(), campaign.guidelines());
  }

  /** All versions, the latest first. */
  public List<Guidelines> allGuidelines(Campaign campaign) {
    return IntStream.rangeClosed(1, campaign.guidelines())
        .mapToObj(version -> version(campaign.id(), version).orElseThrow())
        .toList()
        .reversed();
  }

  /** Empty metadata gives the person all documents again. */
  public void assign(String user, UUID id, String person, Map<String, String> metadata) {
    change(
        id,
        (stream, _) -> {
          Handle handle = stream.handle();
          String hash =
              People.find(
                      handle, new Accounts(handle).named(person).map(Account::name).orElse(person))
                  .orElseThrow(
                      () ->
                          new BadInputException(
                              "Nobody is called %s. An admin can invite them.".formatted(person)));
          handle.execute(
              "DELETE FROM campaign_assignment WHERE campaign_id = ? AND person = decode(?, 'hex')",
              id,
              hash);
          if (!metadata.isEmpty()) {
            handle.execute(
                "INSERT INTO campaign_assignment VALUES (?, decode(?, 'hex'), ?::jsonb)",
                id,
                hash,
                Storable.json(metadata));
          }
          stream.append(ASSIGNED.by(user, new CampaignEvents.Assigned(hash, metadata)));
        });
  }

  public List<Assignment> assignments(UUID id) {
    String query =
        "SELECT name, metadata FROM campaign_assignment JOIN person ON hash = person WHERE campaign_id = ? ORDER BY name";
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .select(query, id)
                    .map((row, _) -> new Assignment(row.getString("name"), Rows.metadata(row)))
                    .list());
  }

  /** Puts failed documents back, all of them or the one with this number, and counts them. */
  public int retry(String user, UUID id, @Nullable Long number) {
    return new Events(database)
        .locked(
            id,
            stream -> {
              get(id).requireOpen();
              int documents = new Pool(stream.handle()).retry(id, number);
              if (documents > 0) {
                stream.append(RETRIED.by(user, new CampaignEvents.Retried(documents)));
              }
              return documents;
            });
  }

  private void change(UUID id, BiConsumer<Appender, Campaign> change) {
    database.jdbi().useTransaction(handle -> change.accept(Appender.lock(handle, id), get(id)));
  }

  private Optional<Guidelines> version(UUID id, int version) {
    return new Events(database)
        .find(id, key(version))
        .map(
            event ->
                new Guidelines(version, event.body(GUIDELINES).text(), event.actor(), event.at()));
  }

  private static String key(int version) {
    return "guidelines-" + version;
  }

  private static Campaign one(List<Campaign> found, String asked) {
    if (found.size() != 1) {
      throw new BadInputException(
          "%s is not the name or id of one campaign. `winnow campaign list` shows them."
              .formatted(asked));
    }
    return found.getFirst();
  }

  private List<Campaign> where(String condition, Object... values) {
    String query = "SELECT * FROM campaign WHERE " + condition + " ORDER BY created_at DESC";
    return database
        .jdbi()
        .withHandle(handle -> handle.select(query, values).map((row, _) -> map(row)).list());
  }

  private static Campaign map(ResultSet row) throws SQLException {
    return new Campaign(
        row.getObject("id", UUID.class),
        row.getString("name"),
        Times.read(row, "created_at"),
        Campaign.State.valueOf(row.getString("state")),
        Json.read(row.getString("settings"), SessionSettings.class),
        Json.read(row.getString("rules"), CampaignRules.class),
        row.getInt("guidelines"),
        row.getString("adapter"),
        row.getLong("documents"));
  }
}

package dev.winnow.store.people;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Who and what belongs to a campaign, on one connection. A campaign is its stream's id. */
public record Memberships(Handle handle) {
  /** The kind of a campaign's stream. */
  public static final String CAMPAIGN = "campaign";

  /** A person in a campaign. */
  public record Member(UUID campaign, UUID person, String name, CampaignRole role) {}

  /**
   * How a person stands to a stream.
   *
   * @param owner whether it is theirs, and outside any campaign
   * @param campaign the one that it is or is part of; null for a private stream
   * @param role theirs in that campaign
   */
  public record Standing(
      String kind, boolean owner, @Nullable UUID campaign, @Nullable CampaignRole role) {}

  /**
   * Puts a stream, such as a session or a training run, under a campaign's roles. Call it in the
   * transaction that creates the stream: until then it is private to its owner.
   */
  public void addPart(UUID campaign, UUID stream) {
    handle.execute(
        "INSERT INTO campaign_part (stream_id, campaign_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
        stream,
        campaign);
  }

  public List<UUID> parts(UUID campaign) {
    return handle
        .select("SELECT stream_id FROM campaign_part WHERE campaign_id = ?", campaign)
        .mapTo(UUID.class)
        .list();
  }

  /** Empty if there is no such stream. */
  public Optional<Standing> standing(Account person, UUID stream) {
    String query = "SELECT * FROM standing WHERE account_id = ? AND stream_id = ?";
    return handle
        .select(query, person.id(), stream)
        .map(
            (row, _) ->
                new Standing(
                    row.getString("kind"),
                    row.getBoolean("owner"),
                    row.getObject("campaign", UUID.class),
                    Optional.ofNullable(row.getString("role"))
                        .map(CampaignRole::valueOf)
                        .orElse(null)))
        .findOne();
  }

  public List<Member> ofCampaign(UUID campaign) {
    return where("m.campaign_id", campaign);
  }

  public List<Member> ofPerson(UUID account) {
    return where("m.account_id", account);
  }

  public void set(UUID campaign, UUID account, CampaignRole role) {
    handle.execute(
        """
        INSERT INTO membership (campaign_id, account_id, role) VALUES (?, ?, ?)
        ON CONFLICT (campaign_id, account_id) DO UPDATE SET role = excluded.role
        """,
        campaign,
        account,
        role);
  }

  /** Whether they were a member. */
  public boolean remove(UUID campaign, UUID account) {
    String delete = "DELETE FROM membership WHERE campaign_id = ? AND account_id = ?";
    return handle.execute(delete, campaign, account) > 0;
  }

  private List<Member> where(String column, UUID id) {
    String query =
        """
        SELECT m.campaign_id, a.id, p.name, m.role
        FROM membership m JOIN account a ON a.id = m.account_id JOIN person p ON p.hash = a.person
        WHERE %s = ? ORDER BY lower(p.name), m.campaign_id
        """;
    return handle
        .select(query.formatted(column), id)
        .map(
            (row, _) ->
                new Member(
                    row.getObject("campaign_id", UUID.class),
                    row.getObject("id", UUID.class),
                    row.getString("name"),
                    CampaignRole.valueOf(row.getString("role"))))
        .list();
  }
}

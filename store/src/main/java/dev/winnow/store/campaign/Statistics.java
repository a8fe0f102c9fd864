package dev.winnow.store.campaign;

import dev.winnow.store.Database;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** A campaign's counts, read from its tallies. */
public record Statistics(Handle handle, Campaign campaign) {
  /**
   * The labels of one day, step, adapter or person.
   *
   * @param labels the model's items that a first labeler called GOOD or BAD
   * @param good those called GOOD, with or without an edit
   * @param added the items that people gave
   * @param accepted what exports have, after rulings
   */
  public record Tally(String key, long labels, long good, long added, long accepted) {}

  /** The documents in each state; those that are being made ready count as waiting. */
  public record DocumentCounts(long total, long waiting, long open, long done, long failed) {}

  /**
   * Where a campaign stands.
   *
   * @param days in UTC
   * @param steps the 50th holds all later ones
   * @param adapters by hash, or {@code none}, in the order of their first use
   */
  public record CampaignStatistics(
      DocumentCounts documents,
      Tally total,
      long disputed,
      List<Tally> days,
      List<Tally> steps,
      List<Tally> adapters,
      List<Tally> people) {}

  public static CampaignStatistics of(Database database, Campaign campaign) {
    return Rows.planned(
        database,
        handle -> {
          var counts = new Statistics(handle, campaign);
          return new CampaignStatistics(
              counts.documents(),
              counts.total(),
              counts.disputed(),
              counts.by("day", "day", "day"),
              counts.by("position", "position", "position"),
              counts.by(
                  "coalesce(nullif(adapter, ''), 'none')",
                  "adapter",
                  "(SELECT coalesce(max(number), 0) FROM campaign_round r WHERE r.campaign_id = :campaign AND candidate = adapter)"),
              counts.by(Rows.name("labeler"), "labeler", "sum(labels) DESC"));
        });
  }

  public Tally total() {
    return by("'all'", "campaign_id", "1").stream()
        .findFirst()
        .orElse(new Tally("all", 0, 0, 0, 0));
  }

  public boolean targetReached() {
    return campaign.rules().target() > 0 && total().accepted() >= campaign.rules().target();
  }

  public DocumentCounts documents() {
    return handle
        .select(
            """
            SELECT count(*) FILTER (WHERE state = 'OPEN'), count(*) FILTER (WHERE state = 'DONE'),
                   count(*) FILTER (WHERE state = 'FAILED'), count(*)
            FROM campaign_document WHERE campaign_id = ? AND state IN ('OPEN', 'DONE', 'FAILED')
            """,
            campaign.id())
        .map(
            (row, _) ->
                new DocumentCounts(
                    campaign.documents(),
                    campaign.documents() - row.getLong(4),
                    row.getLong(1),
                    row.getLong(2),
                    row.getLong(3)))
        .one();
  }

  private long disputed() {
    return handle
        .select(
            "SELECT count(*) FROM campaign_item WHERE campaign_id = ? AND disputed AND NOT undone",
            campaign.id())
        .mapTo(long.class)
        .one();
  }

  private List<Tally> by(String key, String group, String order) {
    String query =
        """
        SELECT (%s)::text, sum(labels), sum(good), sum(added), sum(accepted) FROM campaign_tally
        WHERE campaign_id = :campaign GROUP BY %s HAVING sum(labels + added + accepted) > 0 ORDER BY %s
        """;
    return handle
        .createQuery(query.formatted(key, group, order))
        .bind("campaign", campaign.id())
        .map(
            (row, _) ->
                new Tally(
                    row.getString(1),
                    row.getLong(2),
                    row.getLong(3),
                    row.getLong(4),
                    row.getLong(5)))
        .list();
  }
}

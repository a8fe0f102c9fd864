package dev.winnow.store.campaign;

import dev.winnow.core.campaign.Agreement;
import dev.winnow.store.Database;
import java.util.List;
import java.util.OptionalDouble;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * How a campaign's labelers compare with each other and with its gold items. Rulings play no part
 * in the first.
 */
public record Agreements(Handle handle, UUID campaign) {
  /** Each label of the items that have a second opinion. */
  private static final String VOTES =
      """
      WITH opinion AS (
        SELECT session_id, step, o.person, o.label, i.labeler, i.label AS first
        FROM campaign_opinion o JOIN campaign_item i USING (session_id, step)
        WHERE o.campaign_id = ? AND NOT o.gold AND o.label IN ('GOOD', 'BAD') AND o.person <> i.labeler
          AND NOT i.undone AND i.origin = 'MODEL' AND i.label IN ('GOOD', 'BAD')),
      vote AS (
        SELECT session_id, step, person, label = 'GOOD' AS good FROM opinion
        UNION SELECT session_id, step, labeler, first = 'GOOD' FROM opinion)
      """;

  /** Two people on the items that both labeled. Kappa is null if both always gave one label. */
  public record PairAgreement(
      String first, String second, long items, long agreed, @Nullable Double kappa) {}

  /** How often a person's label of a gold item was the reviewer's. */
  public record GoldScore(String person, long items, long right) {}

  /**
   * Agreement in a campaign.
   *
   * @param items those with two labels or more
   * @param alpha Krippendorff's; null until both labels have been given
   */
  public record AgreementReport(
      long items, @Nullable Double alpha, List<PairAgreement> pairs, List<GoldScore> gold) {}

  public static AgreementReport of(Database database, UUID campaign) {
    return Rows.planned(
        database,
        handle -> {
          var agreements = new Agreements(handle, campaign);
          List<Agreement.Units> units = agreements.units();
          return new AgreementReport(
              units.stream().mapToLong(Agreement.Units::count).sum(),
              orNull(Agreement.alpha(units)),
              agreements.pairs(),
              agreements.gold());
        });
  }

  private List<Agreement.Units> units() {
    String query =
        """
        SELECT good, bad, count(*) FROM (
          SELECT count(*) FILTER (WHERE good) AS good, count(*) FILTER (WHERE NOT good) AS bad
          FROM vote GROUP BY session_id, step) unit
        GROUP BY good, bad
        """;
    return handle
        .select(VOTES + query, campaign)
        .map((row, _) -> new Agreement.Units(List.of(row.getInt(1), row.getInt(2)), row.getLong(3)))
        .list();
  }

  private List<PairAgreement> pairs() {
    String query =
        """
        SELECT %s, %s, count(*) FILTER (WHERE a.good AND b.good), count(*) FILTER (WHERE a.good AND NOT b.good),
               count(*) FILTER (WHERE b.good AND NOT a.good), count(*) FILTER (WHERE NOT (a.good OR b.good)), count(*)
        FROM vote a JOIN vote b USING (session_id, step) WHERE a.person < b.person
        GROUP BY a.person, b.person ORDER BY count(*) DESC, 1, 2
        """
            .formatted(Rows.name("a.person"), Rows.name("b.person"));
    return handle
        .select(VOTES + query, campaign)
        .map(
            (row, _) -> {
              long[][] table = {{row.getLong(3), row.getLong(4)}, {row.getLong(5), row.getLong(6)}};
              return new PairAgreement(
                  row.getString(1),
                  row.getString(2),
                  row.getLong(7),
                  table[0][0] + table[1][1],
                  orNull(Agreement.kappa(table)));
            })
        .list();
  }

  private List<GoldScore> gold() {
    String query =
        """
        SELECT %s, count(*), count(*) FILTER (WHERE o.label = i.ruling)
        FROM campaign_opinion o JOIN campaign_item i USING (session_id, step)
        WHERE o.campaign_id = ? AND o.gold AND i.gold AND o.label IN ('GOOD', 'BAD') GROUP BY o.person ORDER BY 1
        """
            .formatted(Rows.name("o.person"));
    return handle
        .select(query, campaign)
        .map((row, _) -> new GoldScore(row.getString(1), row.getLong(2), row.getLong(3)))
        .list();
  }

  private static @Nullable Double orNull(OptionalDouble value) {
    return value.isPresent() ? value.getAsDouble() : null;
  }
}

package dev.winnow.store.audit;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.chain.Times;
import dev.winnow.store.people.Account;
import dev.winnow.store.record.Event;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The streams that a person may read, newest first. */
public record Listing(Database database) {
  /** The condition on a stream {@code s} that the account {@code :reader} may read it. */
  static final String READABLE =
      """
      EXISTS (SELECT FROM standing v WHERE v.account_id = :reader AND v.stream_id = s.id
              AND (v.owner OR v.role IN ('ADMIN', 'REVIEWER', 'AUDITOR')) OFFSET 0)
      """;

  static final String IN_CAMPAIGN =
      """
      s.id IN (SELECT :campaign::uuid
               UNION ALL SELECT stream_id FROM campaign_part WHERE campaign_id = :campaign)
      """;

  private static final int USUAL_PAGE = 50;
  private static final int LONGEST_PAGE = 500;
  private static final String SELECT =
      """
      SELECT s.*, coalesce((SELECT name FROM person WHERE hash = s.owner), :erased) AS owner_name,
             (SELECT name FROM source WHERE id = s.source_id) AS source_name,
             (SELECT campaign_id FROM campaign_part WHERE stream_id = s.id) AS campaign
      FROM stream s WHERE %s AND %s
        AND (:kind::text IS NULL OR s.kind = :kind) AND s.created_at < coalesce(:before, 'infinity'::timestamptz)
      ORDER BY s.created_at DESC LIMIT :limit
      """;

  /**
   * A stream in a list.
   *
   * @param name its document's or transcript's
   */
  public record ListedStream(
      UUID id,
      String kind,
      String owner,
      @Nullable UUID source,
      @Nullable String name,
      @Nullable UUID campaign,
      Instant createdAt,
      int events,
      boolean erased) {}

  /** Which part of a list. The next page is {@code before} the last one's {@code createdAt}. */
  public record Page(@Nullable Instant before, @Nullable Integer limit) {}

  /** Their own that are outside any campaign or evaluation, and not erased. */
  public List<ListedStream> owned(Account reader, String kind, Page page) {
    String own =
        """
        s.owner = (SELECT person FROM account WHERE id = :reader) AND NOT s.erased
        AND NOT EXISTS (SELECT FROM campaign_part WHERE stream_id = s.id)
        AND NOT EXISTS (SELECT FROM evaluation_trial
                        WHERE source_id = s.source_id AND strpos(job, s.id::text) > 0)
        """;
    return list(own, reader, kind, null, page);
  }

  public List<ListedStream> readable(
      Account reader, @Nullable String kind, @Nullable UUID campaign, Page page) {
    return list(campaign == null ? "true" : IN_CAMPAIGN, reader, kind, campaign, page);
  }

  public boolean mayRead(Account reader, UUID stream) {
    String query = "SELECT count(*) > 0 FROM stream s WHERE s.id = :stream AND " + READABLE;
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .createQuery(query)
                    .bind("stream", stream)
                    .bind("reader", reader.id())
                    .mapTo(boolean.class)
                    .one());
  }

  public static int pageSize(@Nullable Integer limit) {
    if (limit != null && (limit < 1 || limit > LONGEST_PAGE)) {
      throw new BadInputException("The limit is %d. Give 1 to %d.".formatted(limit, LONGEST_PAGE));
    }
    return limit == null ? USUAL_PAGE : limit;
  }

  private List<ListedStream> list(
      String condition, Account reader, @Nullable String kind, @Nullable UUID campaign, Page page) {
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .createQuery(SELECT.formatted(condition, READABLE))
                    .bind("erased", Event.ERASED_NAME)
                    .bind("reader", reader.id())
                    .bind("kind", kind)
                    .bind("campaign", campaign)
                    .bindByType("before", page.before(), Instant.class)
                    .bind("limit", pageSize(page.limit()))
                    .map(
                        (row, _) ->
                            new ListedStream(
                                row.getObject("id", UUID.class),
                                row.getString("kind"),
                                row.getString("owner_name"),
                                row.getObject("source_id", UUID.class),
                                row.getString("source_name"),
                                row.getObject("campaign", UUID.class),
                                Times.read(row, "created_at"),
                                row.getInt("length"),
                                row.getBoolean("erased")))
                    .list());
  }
}

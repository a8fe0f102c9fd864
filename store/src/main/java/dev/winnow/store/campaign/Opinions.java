package dev.winnow.store.campaign;

import dev.winnow.core.session.Label;
import dev.winnow.store.Database;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.Storable;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Records the answers to checks. Thread-safe. */
public record Opinions(Database database) {
  private record Claim(UUID session, int step, boolean gold, @Nullable Label label) {}

  /** Returns false if the claim is not the person's any more, or has another answer. */
  public boolean give(String user, UUID campaign, UUID check, Label label) {
    return database
        .jdbi()
        .inTransaction(
            handle -> {
              Optional<Claim> found = find(handle, user, campaign, check);
              if (found.isEmpty()) {
                return false;
              }
              Claim claim = found.get();
              Appender session = Appender.lock(handle, claim.session());
              handle.execute(
                  "SELECT FROM campaign_item WHERE session_id = ? AND step = ? FOR NO KEY UPDATE",
                  claim.session(),
                  claim.step());
              if (handle.execute(
                      "UPDATE campaign_opinion SET label = ?, at = now() WHERE id = ? AND label IS NULL",
                      label,
                      check)
                  == 0) {
                return find(handle, user, campaign, check)
                    .filter(again -> again.label() == label)
                    .isPresent();
              }
              session.append(
                  CampaignEvents.OPINED
                      .by(user, new CampaignEvents.Opined(label, claim.gold()))
                      .asideOf(claim.step()));
              if (!claim.gold()) {
                weigh(handle, claim, label);
              }
              return true;
            });
  }

  /** A skipped check goes to somebody else. */
  private static void weigh(Handle handle, Claim claim, Label label) {
    handle
        .createUpdate(
            """
            UPDATE campaign_item
            SET wanted = wanted + (:label = 'SKIPPED')::integer, disputed = disputed OR :label NOT IN ('SKIPPED', label)
            WHERE session_id = :session AND step = :step AND ruling IS NULL AND origin = 'MODEL' AND label <> 'SKIPPED'
            """)
        .bind("session", claim.session())
        .bind("step", claim.step())
        .bind("label", label)
        .execute();
  }

  private static Optional<Claim> find(Handle handle, String user, UUID campaign, UUID check) {
    return handle
        .select(
            """
            SELECT session_id, step, gold, label FROM campaign_opinion JOIN person ON hash = person
            WHERE id = ? AND campaign_id = ? AND name = ?
            """,
            check,
            campaign,
            Storable.text(user))
        .map(
            (row, _) ->
                new Claim(
                    row.getObject(1, UUID.class),
                    row.getInt(2),
                    row.getBoolean(3),
                    Rows.label(row, "label")))
        .findOne();
  }
}

package dev.winnow.store.campaign;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.winnow.core.BadInputException;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Window;
import dev.winnow.store.Database;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.Storable;
import dev.winnow.store.session.ItemRows;
import dev.winnow.store.session.SessionStore;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * A reviewer's last word on items. It changes exports and training, never a prompt. Thread-safe.
 */
public final class Rulings {
  private static final int MOST_AT_ONCE = 1000;

  /**
   * The ruling on one item.
   *
   * @param label GOOD accepts it, and BAD withdraws it
   * @param item with {@code content}, a correction; what is null stays
   * @param gold makes it a hidden test for the other labelers, or ends that; null leaves it
   */
  public record Ruling(
      String id,
      Label label,
      @Nullable String item,
      @Nullable String content,
      @Nullable Boolean gold) {
    public Ruling {
      if (!label.isVerdict()) {
        throw new BadInputException("A ruling must be GOOD or BAD.");
      }
    }
  }

  /** A ruling as the record has it. */
  public record Verdict(
      String by, Instant at, Label label, boolean gold, Decision.@Nullable Edit correction) {}

  private final Database database;
  private final SessionStore sessions;

  public Rulings(Database database, SessionStore sessions) {
    this.database = database;
    this.sessions = sessions;
  }

  /** Makes all the rulings or none. With the same key they are made once. */
  public List<Item> rule(String user, UUID campaign, UUID key, List<Ruling> rulings) {
    if (rulings.size() > MOST_AT_ONCE) {
      throw new BadInputException("Rule on at most 1,000 items at once.");
    }
    var items = new ItemList(database, campaign);
    List<ItemId> ids = rulings.stream().map(ruling -> ItemId.parse(ruling.id())).toList();
    if (Set.copyOf(ids).size() < ids.size()) {
      throw new BadInputException("An item is named twice. Give each one ruling.");
    }
    return database
        .jdbi()
        .inTransaction(
            handle -> {
              ids.forEach(items::get);
              // All locks come first and in one order, so that two reviewers cannot wait for each
              // other.
              new TreeSet<>(Lists.transform(ids, ItemId::session))
                  .forEach(session -> Appender.lock(handle, session));
              for (Ruling ruling : rulings) {
                ItemId id = ItemId.parse(ruling.id());
                Appender session = Appender.lock(handle, id.session());
                String once = "ruling-%s-%d".formatted(key, id.step());
                if (session.find(once).isEmpty()) {
                  apply(session, user, once, items.get(id), ruling);
                }
              }
              return ids.stream().map(items::get).toList();
            });
  }

  /** The rulings on an item, oldest first. */
  public List<Verdict> on(ItemId id) {
    return new Events(database)
        .after(id.session(), id.step()).stream()
            .filter(event -> event.is(CampaignEvents.RULED) && event.parent() == id.step())
            .map(
                event -> {
                  CampaignEvents.Ruled ruled = event.body(CampaignEvents.RULED);
                  return new Verdict(
                      event.actor(), event.at(), ruled.label(), ruled.gold(), ruled.correction());
                })
            .toList();
  }

  private void apply(Appender stream, String user, String key, Item item, Ruling ruling) {
    Session session = sessions.load(item.session()).session();
    Decision.Edit words =
        new Decision.Edit(
            requireNonNullElse(ruling.item(), item.item()),
            ruling.content() == null ? item.content() : ruling.content());
    boolean corrected = ruling.item() != null || ruling.content() != null;
    Decision.Edit correction = corrected ? session.checked(words) : null;
    boolean gold = requireNonNullElse(ruling.gold(), item.gold());
    stream.append(
        CampaignEvents.RULED
            .by(user, new CampaignEvents.Ruled(ruling.label(), gold, correction))
            .asideOf(item.step())
            .withKey(key));
    Handle handle = stream.handle();
    handle.execute(
        """
        UPDATE campaign_item SET ruling = ?, gold = ?, wanted = 0, disputed = false,
          ruled_by = (SELECT hash FROM person WHERE name = ?)
        WHERE session_id = ? AND step = ?
        """,
        ruling.label(),
        gold,
        Storable.text(user),
        item.session(),
        item.step());
    if (correction != null || item.label() != Label.GOOD) {
      Decision.Edit now = requireNonNullElse(correction, words);
      Window window = session.step(item.step()).orElseThrow().generated().window();
      new ItemRows(handle, item.session(), session)
          .reword(item.step(), window, new Line(ruling.label(), now.item(), now.content()));
    }
  }
}

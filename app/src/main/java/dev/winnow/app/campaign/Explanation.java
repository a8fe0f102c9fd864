package dev.winnow.app.campaign;

import dev.winnow.app.Services;
import dev.winnow.app.session.SessionAudit;
import dev.winnow.core.BadInputException;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.Item;
import dev.winnow.store.campaign.ItemList;
import dev.winnow.store.campaign.Rulings;
import dev.winnow.store.session.Comments;
import dev.winnow.store.session.SessionStore;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where an item came from.
 *
 * @param campaign its name; null for a lone session
 * @param step the prompt, the rival candidates, the model, and the first label with who gave it
 * @param undone whether that label was taken back since
 * @param guidelines those in force when it was labeled
 * @param item how it stands in the campaign now, with its second opinions
 */
public record Explanation(
    String id,
    @Nullable String campaign,
    String document,
    SessionAudit.Entry step,
    boolean undone,
    Campaigns.@Nullable Guidelines guidelines,
    @Nullable Item item,
    List<Rulings.Verdict> rulings,
    List<Comments.Comment> comments) {
  public static Explanation of(Services services, ItemId id) {
    Database database = services.database();
    var sessions = new SessionStore(database);
    UUID partOf = sessions.load(id.session()).campaign();
    SessionAudit.Trail trail = new SessionAudit(services).show(id.session().toString());
    SessionAudit.Entry step =
        Stream.concat(
                trail.steps().stream().filter(entry -> entry.label() != null),
                Stream.concat(trail.undone().reversed().stream(), trail.steps().stream()))
            .filter(entry -> entry.step() == id.step())
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "There is no item %s. Copy its id from an export or a list."
                            .formatted(id)));
    boolean undone = !trail.steps().contains(step);
    List<Comments.Comment> comments =
        new Comments(database)
            .of(id.session()).stream().filter(comment -> comment.step() == id.step()).toList();
    if (partOf == null) {
      return new Explanation(
          id.toString(), null, trail.id(), step, undone, null, null, List.of(), comments);
    }
    var campaigns = new Campaigns(database);
    Campaign campaign = campaigns.get(partOf);
    return new Explanation(
        id.toString(),
        campaign.name(),
        trail.id(),
        step,
        undone,
        campaigns.allGuidelines(campaign).stream()
            .filter(version -> !version.at().isAfter(step.at()))
            .findFirst()
            .orElse(null),
        new ItemList(database, partOf).find(id).orElse(null),
        new Rulings(database, sessions).on(id),
        comments);
  }
}

package dev.winnow.app.campaign;

import static dev.winnow.app.campaign.CampaignRoutes.CAMPAIGN;
import static dev.winnow.app.campaign.CampaignRoutes.READERS;
import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.Download;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.formats.export.Export;
import dev.winnow.formats.export.ExportFormat;
import dev.winnow.store.campaign.Agreements;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Item;
import dev.winnow.store.campaign.ItemList;
import dev.winnow.store.campaign.Rulings;
import dev.winnow.store.people.CampaignRole;
import dev.winnow.store.session.SessionStore;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A campaign's labeled items: lists, rulings, agreement and exports. Annotators see none of it, so
 * checks stay blind.
 */
public record ReviewRoutes(Services services) implements Routes {
  /**
   * Rulings that are made together or not at all.
   *
   * @param key the client's own, the same for each try
   */
  record NewRulings(UUID key, List<Rulings.Ruling> rulings) {}

  record CommentPage(@Nullable Long before, @Nullable Integer limit) {}

  /**
   * What to export.
   *
   * @param where {@code column=value} for the documents' metadata
   */
  record ExportChoices(
      ExportFormat format, @Nullable Boolean rejected, @Nullable List<String> where) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(CAMPAIGN + "/items", READERS)
            .named(
                "listItems",
                "A page of items, the newest first. DISPUTED gives the queue of disagreements.")
            .query(ItemList.ItemFilter.class)
            .returnsList(Item.class, call -> items(call).find(call.query())),
        Route.post(CAMPAIGN + "/rulings", Access.campaign(CampaignRole.REVIEWER))
            .named("rule", "Accepts, corrects or withdraws up to 1,000 items, or makes them gold.")
            .body(NewRulings.class)
            .returnsList(Item.class, this::rule),
        Route.get(CAMPAIGN + "/comments", READERS)
            .named("listComments", "A page of the labelers' comments, the newest first.")
            .query(CommentPage.class)
            .returnsList(
                ItemList.ListedComment.class,
                call -> items(call).comments(call.query().before(), call.query().limit())),
        Route.get(CAMPAIGN + "/agreement", READERS)
            .named(
                "getAgreement", "Alpha, each pair's kappa, and each person's score on gold items.")
            .returns(
                Agreements.AgreementReport.class,
                call -> Agreements.of(services.database(), call.id("campaign"))),
        Route.get(CAMPAIGN + "/export", READERS)
            .named("exportCampaign", "Streams the accepted items in a format.")
            .query(ExportChoices.class)
            .returnsFile(this::export),
        Route.get("/sessions/{session}/steps/{step}/explanation", Access.reader("session"))
            .named("explainItem", "Where the item with the id SESSION.STEP came from.")
            .returns(
                Explanation.class,
                call ->
                    Explanation.of(services, new ItemId(call.id("session"), call.number("step")))));
  }

  private List<Item> rule(Request<?, NewRulings> call) {
    return new Rulings(services.database(), new SessionStore(services.database()))
        .rule(call.user(), call.id("campaign"), call.body().key(), call.body().rulings());
  }

  private Download export(Request<ExportChoices, ?> call) {
    var service = new CampaignService(services);
    Campaign campaign = service.campaigns().get(call.id("campaign"));
    ExportChoices choices = call.query();
    String file = campaign.name() + "." + choices.format().extension();
    Export export =
        service.export(
            call.user(),
            campaign,
            choices.format(),
            requireNonNullElse(choices.rejected(), false),
            choices.where(),
            "the download " + file);
    return new Download(file, choices.format().contentType(), export::writeTo);
  }

  private ItemList items(Request<?, ?> call) {
    return new ItemList(services.database(), call.id("campaign"));
  }
}

package dev.winnow.app.campaign;

import static dev.winnow.store.people.CampaignRole.ANNOTATOR;
import static dev.winnow.store.people.CampaignRole.AUDITOR;
import static dev.winnow.store.people.CampaignRole.REVIEWER;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.http.Upload;
import dev.winnow.app.people.Members;
import dev.winnow.app.routes.Choices;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.DocumentList;
import dev.winnow.store.campaign.Importer;
import dev.winnow.store.campaign.Round;
import dev.winnow.store.campaign.Rounds;
import dev.winnow.store.campaign.Statistics;
import dev.winnow.store.people.Account;
import dev.winnow.store.people.CampaignRole;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Campaigns with their rules, guidelines, documents and rounds of training. */
public record CampaignRoutes(Services services) implements Routes {
  static final String CAMPAIGN = "/campaigns/{campaign}";
  static final Access READERS = Access.campaign(REVIEWER, AUDITOR);
  private static final Access MEMBERS = Access.campaign(REVIEWER, ANNOTATOR, AUDITOR);
  private static final Access ADMINS = Access.campaign();

  /**
   * What is null takes its default.
   *
   * @param task a built-in task's name, or the text of a task file
   */
  record NewCampaign(
      String name,
      @Nullable String task,
      @Nullable Integer steps,
      @Nullable String model,
      @Nullable String adapter,
      @Nullable String guidelines,
      @Nullable RuleChanges rules) {}

  /** A campaign with the caller's role in it. */
  record CampaignPage(CampaignView campaign, CampaignRole role) {}

  record NewState(Campaign.State state) {}

  record NewGuidelines(String text) {}

  record ImportColumns(
      @Nullable String textColumn, @Nullable String idColumn, @Nullable String goldColumn) {
    ReadOptions options() {
      return new ReadOptions(textColumn, idColumn, goldColumn);
    }
  }

  /** One failed document, or with no number all of them. */
  record DocumentRetry(@Nullable Long number) {}

  record RetriedDocuments(int documents) {}

  @Override
  public List<Route> routes() {
    return Stream.of(campaigns(), documents(), rounds()).flatMap(List::stream).toList();
  }

  private List<Route> campaigns() {
    return List.of(
        Route.get("/campaigns", Access.SIGNED_IN)
            .named("listCampaigns", "The caller's campaigns, newest first.")
            .returnsList(CampaignPage.class, call -> list(call.account())),
        Route.post("/campaigns", Access.ADMIN)
            .named("createCampaign", "Creates a campaign, and pins its task and model.")
            .body(NewCampaign.class)
            .returns(CampaignPage.class, this::create),
        Route.get(CAMPAIGN, MEMBERS)
            .named("getCampaign", "A campaign with its task, guidelines and progress.")
            .returns(CampaignPage.class, this::page),
        Route.put(CAMPAIGN + "/rules", ADMINS)
            .named("changeRules", "Changes the rules that are given, and keeps the others.")
            .body(RuleChanges.class)
            .returns(
                CampaignPage.class,
                call -> {
                  service().change(call.user(), call.id("campaign"), call.body());
                  return page(call);
                }),
        Route.put(CAMPAIGN + "/state", ADMINS)
            .named("setCampaignState", "Pauses, resumes or closes it. Closing is for good.")
            .body(NewState.class)
            .returns(
                CampaignPage.class,
                call -> {
                  service().setState(call.user(), call.id("campaign"), call.body().state());
                  return page(call);
                }),
        Route.get(CAMPAIGN + "/guidelines", MEMBERS)
            .named("listGuidelines", "Every version of the guidelines, the latest first.")
            .returnsList(Campaigns.Guidelines.class, call -> store().allGuidelines(campaign(call))),
        Route.put(CAMPAIGN + "/guidelines", Access.campaign(REVIEWER))
            .named("setGuidelines", "Makes a new version of the guidelines.")
            .body(NewGuidelines.class)
            .returns(
                CampaignPage.class,
                call -> {
                  store().setGuidelines(call.user(), call.id("campaign"), call.body().text());
                  return page(call);
                }),
        Route.get(CAMPAIGN + "/assignments", READERS)
            .named("listAssignments", "Who gets only some of the documents.")
            .returnsList(
                Campaigns.Assignment.class, call -> store().assignments(call.id("campaign"))),
        Route.put(CAMPAIGN + "/assignments", ADMINS)
            .named("assign", "Gives a person only documents with this metadata, or with none all.")
            .body(Campaigns.Assignment.class)
            .returnsNothing(
                call ->
                    store()
                        .assign(
                            call.user(),
                            call.id("campaign"),
                            call.body().person(),
                            call.body().metadata())),
        Route.get(CAMPAIGN + "/statistics", READERS)
            .named("getStatistics", "Progress, and labels by day, step, adapter and person.")
            .returns(
                Statistics.CampaignStatistics.class,
                call -> Statistics.of(services.database(), campaign(call))));
  }

  private List<Route> documents() {
    return List.of(
        Route.post("/import-previews", Access.SIGNED_IN)
            .named("previewImport", "Checks a file and shows how it is read. It stores nothing.")
            .query(ImportColumns.class)
            .body(Upload.class)
            .returns(
                CampaignService.ImportPreview.class,
                call -> reading(call, CampaignService::preview)),
        Route.post(CAMPAIGN + "/documents", ADMINS)
            .named(
                "importDocuments", "Adds a file's documents: all of them or none, and none twice.")
            .query(ImportColumns.class)
            .body(Upload.class)
            .returns(
                Importer.ImportResult.class,
                call ->
                    reading(
                        call,
                        documents -> service().add(call.user(), call.id("campaign"), documents))),
        Route.get(CAMPAIGN + "/documents", READERS)
            .named("listDocuments", "A page of documents, in the order of their import.")
            .query(DocumentList.DocumentFilter.class)
            .returnsList(
                DocumentList.ListedDocument.class, call -> documents(call).find(call.query())),
        Route.get(CAMPAIGN + "/documents/{number}", READERS)
            .named("getDocument", "A document with its whole text.")
            .returns(
                Document.class,
                call ->
                    documents(call)
                        .get(call.number("number"))
                        .orElseThrow(() -> ApiException.notFound("document"))),
        Route.post(CAMPAIGN + "/retries", ADMINS)
            .named("retryDocuments", "Tries failed documents again.")
            .body(DocumentRetry.class)
            .returns(
                RetriedDocuments.class,
                call ->
                    new RetriedDocuments(
                        service().retry(call.user(), call.id("campaign"), call.body().number()))));
  }

  private List<Route> rounds() {
    return List.of(
        Route.get(CAMPAIGN + "/rounds", READERS)
            .named("listRounds", "The rounds of training, the latest first.")
            .returnsList(Round.class, call -> rounds(call).list()),
        Route.post(CAMPAIGN + "/rounds", ADMINS)
            .named("retrain", "Trains an adapter on the labels, and promotes it if it is better.")
            .returns(Round.class, call -> service().retrain(call.user(), campaign(call))),
        Route.post(CAMPAIGN + "/rounds/{round}/rollback", ADMINS)
            .named("rollBack", "Takes back the promotion that gave the current adapter.")
            .returns(
                Round.class, call -> rounds(call).rollBack(call.user(), call.number("round"))));
  }

  private List<CampaignPage> list(Account person) {
    Map<UUID, CampaignRole> roles = new HashMap<>();
    new Members(services.database())
        .ofPerson(person)
        .forEach(member -> roles.put(member.campaign(), member.role()));
    return store().list().stream()
        .filter(campaign -> person.admin() || roles.containsKey(campaign.id()))
        .map(
            campaign ->
                page(
                    campaign,
                    person.admin() ? CampaignRole.ADMIN : requireNonNull(roles.get(campaign.id()))))
        .toList();
  }

  private CampaignPage create(Request<?, NewCampaign> call) {
    NewCampaign asked = call.body();
    CampaignRules rules =
        asked.rules() == null
            ? CampaignRules.DEFAULT
            : asked.rules().applyTo(CampaignRules.DEFAULT);
    SessionSettings settings =
        new SessionPlanner(services, Choices.models(services))
            .byHand(
                Choices.task(requireNonNullElse(asked.task(), "keywords")),
                asked.steps(),
                asked.model(),
                asked.adapter());
    return page(
        store().create(call.user(), asked.name(), settings, rules, asked.guidelines()),
        CampaignRole.ADMIN);
  }

  private static <T> T reading(
      Request<ImportColumns, Upload> call, Function<Stream<Document>, T> reader) {

    try (Stream<Document> documents = Documents.read(call.body().file(), call.query().options())) {
      return reader.apply(documents);
    }
  }

  private CampaignPage page(Request<?, ?> call) {
    return page(campaign(call), call.role());
  }

  private CampaignPage page(Campaign campaign, CampaignRole role) {
    return new CampaignPage(CampaignView.of(services.database(), campaign), role);
  }

  private Campaign campaign(Request<?, ?> call) {
    return store().get(call.id("campaign"));
  }

  private DocumentList documents(Request<?, ?> call) {
    return new DocumentList(services.database(), call.id("campaign"));
  }

  private Rounds rounds(Request<?, ?> call) {
    return new Rounds(services.database(), call.id("campaign"));
  }

  private Campaigns store() {
    return new Campaigns(services.database());
  }

  private CampaignService service() {
    return new CampaignService(services);
  }
}

package dev.winnow.app.campaign;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.run.Run;
import dev.winnow.app.run.Runs;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.model.Call;
import dev.winnow.core.text.Document;
import dev.winnow.formats.export.Export;
import dev.winnow.formats.export.ExportFormat;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Copies;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.DocumentList;
import dev.winnow.store.campaign.Importer;
import dev.winnow.store.campaign.LabeledTexts;
import dev.winnow.store.campaign.Round;
import dev.winnow.store.campaign.Rounds;
import dev.winnow.workflows.campaign.CampaignWorkflow;
import dev.winnow.workflows.campaign.RoundWorkflow;
import io.temporal.client.UpdateOptions;
import io.temporal.client.WithStartWorkflowOperation;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowStub;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates and runs campaigns, for the CLI and the API. Callers check who may. Thread-safe. */
public final class CampaignService {
  private static final int PREVIEWED = 5;

  /** A document as an import would read it. */
  public record PreviewedDocument(
      String id, String excerpt, int characters, Map<String, String> metadata) {}

  /** What a file holds. Every row was checked. */
  public record ImportPreview(long documents, List<PreviewedDocument> first) {}

  private final Services services;
  private final Database database;
  private final Campaigns campaigns;

  public CampaignService(Services services) {
    this.services = services;
    this.database = services.database();
    this.campaigns = new Campaigns(database);
  }

  /** Reads a whole file and stores nothing. */
  public static ImportPreview preview(Stream<Document> documents) {
    List<PreviewedDocument> first = new ArrayList<>();
    var count = new AtomicLong();
    documents.forEach(
        document -> {
          if (count.incrementAndGet() <= PREVIEWED) {
            String text = document.text();
            first.add(
                new PreviewedDocument(
                    document.id(),
                    DocumentList.excerpt(text),
                    text.codePointCount(0, text.length()),
                    document.metadata()));
          }
        });
    return new ImportPreview(count.get(), first);
  }

  /** For what changes no work in flight: reading, guidelines and names. */
  public Campaigns campaigns() {
    return campaigns;
  }

  public Importer.ImportResult add(String user, UUID campaign, Stream<Document> documents) {
    Importer.ImportResult result = new Importer(database).add(user, campaign, documents);
    wake(campaign);
    return result;
  }

  public void change(String user, UUID campaign, RuleChanges changes) {
    campaigns.setRules(user, campaign, changes::applyTo);
    wake(campaign);
  }

  public void setState(String user, UUID campaign, Campaign.State state) {
    campaigns.setState(user, campaign, state);
    wake(campaign);
  }

  /** Puts back all failed documents, or the one with this number, and counts them. */
  public int retry(String user, UUID campaign, @Nullable Long number) {
    int documents = campaigns.retry(user, campaign, number);
    wake(campaign);
    return documents;
  }

  /** Starts a round of training, or finds the one that is running. */
  public Round retrain(String user, Campaign campaign) {
    campaign.requireOpen();
    CampaignTraining.requireTrainable(database, campaign);
    Round round = new Rounds(database, campaign.id()).begin(user);
    startRound(campaign.id(), round.number()).close();
    return round;
  }

  /** Starts a round's workflow, or attaches to it. */
  public Run<RoundWorkflow> startRound(UUID campaign, int round) {
    return services
        .runs()
        .start(
            RoundWorkflow.class,
            RoundWorkflow.id(campaign, round),
            Call.Priority.BATCH,
            campaign,
            round);
  }

  /** Checks the choices now. The documents are read when it is written. */
  public Export export(
      String user,
      Campaign campaign,
      ExportFormat format,
      boolean rejected,
      @Nullable List<String> where,
      String place) {
    var texts = new LabeledTexts(database, campaign.id());
    Consumer<Consumer<LabeledText>> reading = texts.matching(where);
    return new Export(
        campaign.name(),
        campaign.settings().task(),
        format,
        rejected,
        Suppliers.memoize(texts::columns),
        reader -> {
          // Noted first: a part is a copy too, and so is one that is being written.
          new Copies(database)
              .record(
                  user,
                  "export",
                  "%s, of the campaign %s".formatted(place, campaign.name()),
                  List.of(campaign.id()));
          reading.accept(reader);
        });
  }

  /** Has the campaign's workflow read the record again, and starts it if it is not running. */
  void wake(UUID campaign) {
    WorkflowStub.fromTyped(workflow(campaign))
        .signalWithStart("wake", new Object[0], new Object[] {campaign});
  }

  /** The same for each taken document. It returns once a worker has heard of it. */
  void refill(UUID campaign) {
    CampaignWorkflow workflow = workflow(campaign);
    WorkflowClient.executeUpdateWithStart(
        workflow::refill,
        UpdateOptions.<Void>newBuilder().build(),
        new WithStartWorkflowOperation<>(workflow::run, campaign));
  }

  private CampaignWorkflow workflow(UUID campaign) {
    return services
        .temporal()
        .newWorkflowStub(
            CampaignWorkflow.class,
            Runs.options(CampaignWorkflow.id(campaign), Call.Priority.INTERACTIVE));
  }
}

package dev.winnow.app.campaign;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.run.Run;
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
import dev.winnow.workflows.runtime.Queues;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.client.WorkflowOptions;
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
          try {
            reading.accept(reader);
          } finally {
            // A part is a copy too. It names no streams, so every erasure's receipt lists it.
            new Copies(database)
                .record(
                    user,
                    "export",
                    "%s, of the campaign %s".formatted(place, campaign.name()),
                    List.of());
          }
        });
  }

  /** Has the campaign's workflow read the record again, and starts it if it is not running. */
  void wake(UUID campaign) {
    WorkflowOptions options =
        WorkflowOptions.newBuilder()
            .setWorkflowId(CampaignWorkflow.id(campaign))
            .setTaskQueue(Queues.WORKFLOW)
            .setPriority(Steps.priority(Call.Priority.INTERACTIVE))
            .build();
    WorkflowStub.fromTyped(services.temporal().newWorkflowStub(CampaignWorkflow.class, options))
        .signalWithStart("wake", new Object[0], new Object[] {campaign});
  }
}

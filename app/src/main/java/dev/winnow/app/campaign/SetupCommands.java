package dev.winnow.app.campaign;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import dev.winnow.app.Services;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.document.DocumentOptions;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.BadInputException;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.input.Input;
import dev.winnow.formats.input.Limits;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.Importer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that make a campaign and fill it. */
final class SetupCommands {
  private SetupCommands() {}

  @Command(
      name = "create",
      description = "Creates a campaign, and pins its task and model.",
      sortOptions = false)
  static final class Create implements Runnable {
    @Parameters(paramLabel = "NAME")
    private String name;

    @Option(names = "--task", description = "keywords (the default), answers or a YAML file.")
    private String task = "keywords";

    @Option(
        names = "--steps",
        paramLabel = "N",
        description = "The items of a document. Default: the task's.")
    private @Nullable Integer steps;

    @Option(names = "--model", description = "A Hugging Face id, a folder or a server's URL.")
    private @Nullable String model;

    @Option(names = "--adapter", description = "A name, a folder or none. Default: the task's.")
    private @Nullable String adapter;

    @Option(
        names = "--guidelines",
        paramLabel = "FILE",
        description = "A text that tells labelers what is good.")
    private @Nullable Path guidelines;

    @Mixin private RuleOptions rules;

    @Option(names = "--json", description = "Prints JSON.")
    private boolean json;

    private final Cli cli;

    Create(Cli cli) {
      this.cli = cli;
    }

    @Override
    public void run() {
      CampaignRules checked = rules.changes().applyTo(CampaignRules.DEFAULT);
      String text = guidelines == null ? null : text(guidelines);
      Services services = cli.services();
      SessionSettings settings =
          new SessionPlanner(services, new ModelService(cli))
              .byHand(TaskFiles.load(task), steps, model, adapter);
      Campaign campaign =
          new Campaigns(services.database()).create(services.user(), name, settings, checked, text);
      CampaignText.print(
          cli, json, CampaignView.of(services.database(), campaign), CampaignText::campaign);
    }
  }

  @Command(name = "import", description = "Adds documents: all of them or none, and none twice.")
  static final class Import extends OnCampaign {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "FILE",
        description = "A table, a text, a PDF or Word file, or a folder of them.")
    private List<Path> files;

    @Mixin private DocumentOptions columns;

    private long read;

    Import(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      Importer.ImportResult result;
      try (Stream<Document> documents = read(files, columns)) {
        result = service().add(user(), campaign.id(), documents.peek(_ -> count()));
      }
      print(
          result,
          done ->
              "Added %,d documents. %,d were there already."
                  .formatted(done.added(), done.duplicates()));
    }

    private void count() {
      if (++read % 100_000 == 0) {
        cli.err().printf("Read %,d documents%n", read);
      }
    }
  }

  @Command(name = "preview", description = "Checks files and shows how an import would read them.")
  static final class Preview implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "FILE")
    private List<Path> files;

    @Mixin private DocumentOptions columns;

    @Option(names = "--json", description = "Prints JSON.")
    private boolean json;

    private final Cli cli;

    Preview(Cli cli) {
      this.cli = cli;
    }

    @Override
    public void run() {
      try (Stream<Document> documents = read(files, columns)) {
        CampaignText.print(cli, json, CampaignService.preview(documents), CampaignText::preview);
      }
    }
  }

  @Command(name = "set", description = "Changes a campaign's rules.", sortOptions = false)
  static final class Change extends OnCampaign {
    @Mixin private RuleOptions rules;

    Change(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      service().change(user(), campaign.id(), rules.changes());
      print(service().campaigns().get(campaign.id()).rules(), CampaignText::rules);
    }
  }

  @Command(
      name = "guidelines",
      description = "Shows every version of the guidelines, or makes a new one from a file.")
  static final class Guidelines extends OnCampaign {
    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE")
    private @Nullable Path file;

    Guidelines(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      Campaigns campaigns = service().campaigns();
      if (file == null) {
        printAll(campaigns.allGuidelines(campaign), "guidelines", CampaignText::guidelines);
      } else {
        campaigns.setGuidelines(user(), campaign.id(), text(file));
        campaigns
            .guidelines(campaigns.get(campaign.id()))
            .ifPresent(version -> print(version, CampaignText::guidelines));
      }
    }
  }

  @Command(
      name = "assign",
      description =
          "Gives a person only the documents with some metadata, and lists all assignments.")
  static final class Assign extends OnCampaign {
    @Parameters(index = "1", arity = "0..1", paramLabel = "PERSON")
    private @Nullable String person;

    @Option(
        names = "--where",
        paramLabel = "COLUMN=VALUE",
        description = "Without it, the person gets all documents again.")
    private Map<String, String> where = new HashMap<>();

    Assign(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      if (person != null) {
        service().campaigns().assign(user(), campaign.id(), person, where);
      } else if (!where.isEmpty()) {
        throw new BadInputException("--where needs a person. Name one after the campaign.");
      }
      printAll(
          service().campaigns().assignments(campaign.id()),
          "assignments",
          each -> CampaignText.row(each.person(), each.metadata()));
    }
  }

  /** Not by flatMap, whose iterator would hold all of a file. */
  private static Stream<Document> read(List<Path> files, DocumentOptions columns) {
    List<Stream<Document>> opened = new ArrayList<>();
    Iterator<Document> all =
        Iterators.concat(
            Iterators.transform(
                files.iterator(),
                file -> {
                  opened.add(Documents.read(file, columns.readOptions()));
                  return opened.getLast().iterator();
                }));
    return Streams.stream(all).onClose(() -> opened.forEach(Stream::close));
  }

  private static String text(Path file) {
    try (Input input = Input.open(file, Limits.TEXT_CHARACTERS)) {
      if (input.kind() != Input.Kind.TEXT) {
        throw input.bad("is no plain text. Save the guidelines as text or Markdown.");
      }
      return input.text();
    }
  }
}

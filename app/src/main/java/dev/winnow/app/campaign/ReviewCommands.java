package dev.winnow.app.campaign;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Label;
import dev.winnow.formats.export.Export;
import dev.winnow.formats.export.ExportFormat;
import dev.winnow.store.campaign.Agreements;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.ItemList;
import dev.winnow.store.campaign.Rulings;
import dev.winnow.store.session.SessionStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands on a campaign's labeled items. */
final class ReviewCommands {
  private ReviewCommands() {}

  @Command(
      name = "items",
      description = "Lists labeled items, the newest first.",
      sortOptions = false)
  static final class ListItems extends OnCampaign {
    @Option(names = "--status", description = "${COMPLETION-CANDIDATES}. Default: accepted.")
    private ItemList.@Nullable ItemStatus status;

    @Option(names = "--labeler", paramLabel = "PERSON", description = "Who gave the first label.")
    private @Nullable String labeler;

    @Option(names = "--adapter", description = "The start of a hash, or none.")
    private @Nullable String adapter;

    @Option(names = "--text", description = "Letters of the item or its content.")
    private @Nullable String text;

    @Option(names = "--document", paramLabel = "NUMBER", description = "Only this document's.")
    private @Nullable Long document;

    @Option(
        names = "--where",
        paramLabel = "COLUMN=VALUE",
        description = "Only from documents with this metadata.")
    private @Nullable List<String> where;

    @Option(names = "--before", paramLabel = "NUMBER", description = "Goes on after this item.")
    private @Nullable Long before;

    @Option(names = "--limit", paramLabel = "N", description = "Default: 50.")
    private @Nullable Integer limit;

    ListItems(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      var filter =
          new ItemList.ItemFilter(status, labeler, adapter, text, document, where, before, limit);
      printAll(
          new ItemList(database(), campaign.id()).find(filter), "such items", CampaignText::item);
    }
  }

  @Command(
      name = "rule",
      description = "Accepts (good), corrects or withdraws (bad) items: all of them or none.")
  static final class Rule extends OnCampaign {
    @Parameters(index = "1", paramLabel = "LABEL", description = "good or bad.")
    private Label label;

    @Parameters(index = "2..*", arity = "1..*", paramLabel = "ITEM", description = "An item's id.")
    private List<String> ids;

    @Option(names = "--item", paramLabel = "TEXT", description = "Corrects the item.")
    private @Nullable String item;

    @Option(
        names = "--content",
        paramLabel = "TEXT",
        description = "Corrects its content, such as its question.")
    private @Nullable String content;

    @Option(
        names = "--gold",
        negatable = true,
        description = "Makes it a hidden test for the other labelers.")
    private @Nullable Boolean gold;

    Rule(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      List<Rulings.Ruling> rulings =
          ids.stream().map(id -> new Rulings.Ruling(id, label, item, content, gold)).toList();
      new Rulings(database(), new SessionStore(database()))
          .rule(user(), campaign.id(), UUID.randomUUID(), rulings)
          .forEach(ruled -> print(ruled, CampaignText::item));
    }
  }

  @Command(name = "comments", description = "Lists the labelers' comments, the newest first.")
  static final class ListComments extends OnCampaign {
    @Option(names = "--before", paramLabel = "NUMBER", description = "Goes on after this comment.")
    private @Nullable Long before;

    @Option(names = "--limit", paramLabel = "N", description = "Default: 50.")
    private @Nullable Integer limit;

    ListComments(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      printAll(
          new ItemList(database(), campaign.id()).comments(before, limit),
          "comments",
          CampaignText::comment);
    }
  }

  @Command(
      name = "agreement",
      description = "Shows alpha, each pair's kappa, and each person's score on gold items.")
  static final class ShowAgreement extends OnCampaign {
    ShowAgreement(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) {
      print(Agreements.of(database(), campaign.id()), CampaignText::agreement);
    }
  }

  @Command(name = "export", description = "Writes the accepted items to a file, or to stdout.")
  static final class ExportItems extends OnCampaign {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "PATH",
        description = "A new file, or a dataset's new folder.")
    private @Nullable Path path;

    @Option(
        names = "--format",
        description =
            "${COMPLETION-CANDIDATES}. Default: by the ending .csv, .gift or .zip, else jsonl.")
    private @Nullable ExportFormat format;

    @Option(names = "--rejected", description = "Writes the rejected items too.")
    private boolean rejected;

    @Option(
        names = "--where",
        paramLabel = "COLUMN=VALUE",
        description = "Only from documents with this metadata.")
    private @Nullable List<String> where;

    record Exported(String path, long records) {}

    ExportItems(Cli cli) {
      super(cli);
    }

    @Override
    void run(Campaign campaign) throws IOException {
      String place = path == null ? "standard output" : path.toAbsolutePath().toString();
      Export export =
          service()
              .export(
                  user(),
                  campaign,
                  format == null ? ExportFormat.forName(place) : format,
                  rejected,
                  where,
                  place);
      if (path != null) {
        print(
            new Exported(place, export.writeTo(path)),
            done -> "Wrote %,d records to %s.".formatted(done.records(), path));
      } else if (format == ExportFormat.HUGGINGFACE) {
        throw new BadInputException("A dataset is a folder. Give its path after the campaign.");
      } else {
        export.records(cli.out());
      }
    }
  }
}

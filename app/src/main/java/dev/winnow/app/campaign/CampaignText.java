package dev.winnow.app.campaign;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.FormatMethod;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.session.SessionPrinter;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.core.campaign.Ranking;
import dev.winnow.store.campaign.Agreements;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.DocumentList;
import dev.winnow.store.campaign.Item;
import dev.winnow.store.campaign.ItemList;
import dev.winnow.store.campaign.Round;
import dev.winnow.store.campaign.Statistics;
import dev.winnow.store.session.Comments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Campaigns in words, for a terminal, which users' text must not steer. */
final class CampaignText {
  private CampaignText() {}

  static <T> void print(Cli cli, boolean json, T result, Function<T, String> inWords) {
    if (json) {
      cli.printJson(result);
    } else {
      cli.out().println(inWords.apply(result));
    }
  }

  static <T> void printAll(
      Cli cli, boolean json, List<T> results, String things, Function<T, String> inWords) {
    results.forEach(result -> print(cli, json, result, inWords));
    if (results.isEmpty()) {
      cli.err().println("There are no " + things + ".");
    }
  }

  static String document(DocumentList.ListedDocument document) {
    return row(
        document.number(),
        document.state(),
        document.id(),
        document.holder(),
        requireNonNullElse(document.error(), document.excerpt()));
  }

  static String comment(ItemList.ListedComment listed) {
    Comments.Comment comment = listed.comment();
    return row(
        listed.number(),
        new ItemId(comment.session(), comment.step()),
        comment.by(),
        comment.text());
  }

  /** One line of the cells that are not null. */
  static String row(@Nullable Object... cells) {
    return Arrays.stream(cells)
        .filter(Objects::nonNull)
        .map(cell -> SessionPrinter.oneLine(String.valueOf(cell)))
        .collect(joining("  "));
  }

  static String lines(String text) {
    return text.strip().lines().map(SessionPrinter::oneLine).collect(joining("\n"));
  }

  static String campaign(CampaignView view) {
    Statistics.DocumentCounts documents = view.documents();
    return row(
        format("%.8s", view.id()),
        view.name(),
        view.state(),
        view.task().name(),
        format(
            "%,d of %,d documents done, %,d open, %,d failed; %,d items accepted",
            documents.done(),
            documents.total(),
            documents.open(),
            documents.failed(),
            view.labels().accepted()));
  }

  static String rules(CampaignRules rules) {
    return format(
        "Target %d, overlap %s, opinions %d, gold share %s, retrain every %d, lease minutes %d",
        rules.target(),
        rules.overlap(),
        rules.opinions(),
        rules.goldShare(),
        rules.retrainEvery(),
        rules.leaseMinutes());
  }

  static String guidelines(Campaigns.Guidelines version) {
    return row("Guidelines, version " + version.version(), version.by(), version.at())
        + "\n"
        + lines(version.text());
  }

  static String preview(CampaignService.ImportPreview preview) {
    return preview.first().stream()
        .map(
            document ->
                row(
                        document.id(),
                        document.metadata().isEmpty() ? null : new TreeMap<>(document.metadata()),
                        document.excerpt())
                    + "\n")
        .collect(joining("", "", format("%,d documents in all.", preview.documents())));
  }

  static String statistics(Statistics.CampaignStatistics counts) {
    return format("%,d disagreements wait for a ruling.", counts.disputed())
        + table("Day", counts.days())
        + table("Step", counts.steps())
        + table("Adapter", counts.adapters())
        + table("Person", counts.people());
  }

  static String item(Item item) {
    String opinions =
        item.opinions().stream()
            .map(opinion -> ", " + opinion.label() + " by " + opinion.by())
            .collect(joining());
    return row(
        item.number(),
        item.id(),
        SessionPrinter.item(item.item(), item.content()),
        "(" + item.label() + " by " + item.labeler() + opinions + ")",
        item.ruling() == null ? null : "ruled " + item.ruling(),
        item.gold() ? "gold" : null,
        item.twin() == null ? null : "like " + item.twin().id());
  }

  static String agreement(Agreements.AgreementReport report) {
    List<String> lines = new ArrayList<>();
    lines.add(
        format(
            "Krippendorff's alpha %s, on %,d items", coefficient(report.alpha()), report.items()));
    report
        .pairs()
        .forEach(
            pair ->
                lines.add(
                    row(
                        pair.first(),
                        pair.second(),
                        format(
                            "kappa %s, agreed on %,d of %,d",
                            coefficient(pair.kappa()), pair.agreed(), pair.items()))));
    report
        .gold()
        .forEach(
            score ->
                lines.add(
                    row(
                        score.person(),
                        format("right on %,d of %,d gold items", score.right(), score.items()))));
    return String.join("\n", lines);
  }

  static String round(Round round) {
    Ranking trial = round.trial();
    return row(
        "Round " + round.number(),
        round.state(),
        format("at %,d labels", round.labels()),
        round.candidate() == null ? null : format("%.12s", round.candidate()),
        trial == null
            ? round.error()
            : format(
                "ranks %.3f against %.3f on %d held-back documents, p = %.2g",
                trial.candidate(), trial.baseline(), trial.documents(), trial.p()));
  }

  private static String table(String title, List<Statistics.Tally> tallies) {
    String line = "\n%-20.20s %9s %6s %7s %9s";
    return tallies.isEmpty()
        ? ""
        : tallies.stream()
            .map(
                tally ->
                    format(
                        line,
                        row(tally.key()),
                        tally.labels(),
                        tally.labels() == 0
                            ? ""
                            : format("%.0f%%", 100.0 * tally.good() / tally.labels()),
                        tally.added(),
                        tally.accepted()))
            .collect(
                joining("", "\n" + format(line, title, "Labels", "Good", "Added", "Accepted"), ""));
  }

  private static String coefficient(@Nullable Double value) {
    return value == null ? "undefined" : format("%.3f", value);
  }

  @FormatMethod
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}

package dev.winnow.core.campaign;

import static java.util.stream.Collectors.groupingBy;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Layout;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.statistics.Bootstrap;
import dev.winnow.core.statistics.Estimate;
import dev.winnow.core.statistics.Significance;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;

/**
 * Two adapters on the same held-back documents. Each one's score is its mean, over the documents,
 * of the share of pairs of an accepted and a rejected item in which it finds the accepted one
 * likelier.
 *
 * @param gain the candidate's score less the baseline's
 * @param p two-sided, by Wilcoxon's signed-rank test
 */
public record Ranking(int documents, double baseline, double candidate, Estimate gain, double p) {
  /** With fewer, even a win on each document is hardly significant. */
  public static final int FEWEST_DOCUMENTS = 8;

  private static final double SIGNIFICANT = 0.05;

  /** The documents must be {@link #isTelling}, and the two adapters are on one model. */
  public static Ranking of(
      LanguageModel model, SessionSettings baseline, String candidate, List<LabeledText> texts) {
    SessionSettings challenger = baseline.withProposerAdapter(candidate);
    return of(
        texts.stream()
            .gather(
                Gatherers.mapConcurrent(
                    4,
                    text ->
                        new double[] {
                          ranking(model, baseline, text), ranking(model, challenger, text)
                        }))
            .toList());
  }

  /** Each row has the baseline's score on a document, then the candidate's. */
  static Ranking of(List<double[]> rows) {
    var means = new Bootstrap(rows);
    double[] gains = rows.stream().mapToDouble(row -> row[1] - row[0]).toArray();
    return new Ranking(
        rows.size(),
        means.mean(0).value(),
        means.mean(1).value(),
        means.difference(1, 0),
        Significance.wilcoxon(gains));
  }

  /** Whether a document has both an accepted and a rejected item. */
  public static boolean isTelling(LabeledText text) {
    return !text.labeled(Label.GOOD).isEmpty() && !text.labeled(Label.BAD).isEmpty();
  }

  public boolean candidateWins() {
    return gain.low() > 0 && p < SIGNIFICANT;
  }

  private static double ranking(LanguageModel model, SessionSettings settings, LabeledText text) {
    Map<Label, List<Double>> scores = scores(model, settings, text);
    List<Double> rejected = scores.getOrDefault(Label.BAD, List.of());
    return scores.getOrDefault(Label.GOOD, List.of()).stream()
        .flatMapToDouble(
            good -> rejected.stream().mapToDouble(bad -> (1 + Math.signum(good - bad)) / 2))
        .average()
        .orElseThrow();
  }

  /** Each item's log-probability as the first of a session, in the window that has it. */
  private static Map<Label, List<Double>> scores(
      LanguageModel model, SessionSettings settings, LabeledText text) {
    Session session = Session.start(text.document(), settings);
    Call call = settings.proposer().call(0, Call.Priority.BATCH);
    Map<Label, List<Double>> scores = new EnumMap<>(Label.class);
    text.items().stream()
        .collect(groupingBy(item -> session.windowOf(item.item())))
        .forEach(
            (window, items) -> {
              Prompt prompt =
                  Layout.of(
                      model,
                      call.adapter(),
                      settings.task(),
                      window.of(text.document().text()),
                      List.of(),
                      settings.method());
              List<String> completions =
                  items.stream().map(item -> Layout.completion(item.item())).toList();
              List<Score> scored = model.score(new ScoreRequest(call, prompt, completions));
              for (int i = 0; i < items.size(); i++) {
                scores
                    .computeIfAbsent(items.get(i).label(), _ -> new ArrayList<>())
                    .add(scored.get(i).logProb());
              }
            });
    return scores;
  }
}

package dev.winnow.app.summary.measure;

import dev.winnow.app.summary.measure.Corpora.Article;
import dev.winnow.app.summary.measure.Corpora.RatedSummary;
import dev.winnow.core.summary.check.Claims;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.search.Features;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.summary.step.ModelCalls;
import dev.winnow.core.summary.step.Prompts;
import dev.winnow.core.text.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;

/**
 * Fits the reward's weights to SummEval's experts, and reports Spearman's correlation per article
 * on articles that the fit has not seen. Arguments: the model, and SummEval as JSON Lines.
 */
public final class RewardAgreement {
  private static final int FOLDS = 5;
  private static final List<String> PARTS =
      List.of("likelihood", "coverage", "repetition", "excess");

  /** About the length of the highlights that SummEval's systems learned from. */
  private static final int WANTED_WORDS = 50;

  private record Row(Features features, double rating) {
    RealVector parts() {
      return new ArrayRealVector(
          new double[] {
            features.likelihood(), features.coverage(), features.repetition(), features.excess()
          });
    }
  }

  private RewardAgreement() {}

  public static void main(String[] arguments) throws IOException {
    CachedModel model = CachedModel.load(arguments[0]);
    List<List<Row>> articles =
        Corpora.articles(Path.of(arguments[1])).stream().map(a -> rows(a, model)).toList();
    for (int part = 0; part < PARTS.size(); part++) {
      int index = part;
      report(PARTS.get(part), spearman(articles, row -> row.parts().getEntry(index)));
    }
    List<Double> heldOut = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      RealVector weights = fit(fold(articles, fold, false));
      heldOut.addAll(
          spearman(
              fold(articles, fold, true),
              row -> row.features.unfitted() + weights.dotProduct(row.parts())));
    }
    report("all, held out", heldOut);
    report("as shipped", spearman(articles, row -> row.features.reward()));
    System.out.println(
        "weights on all articles " + PARTS + ": " + Arrays.toString(fit(articles).toArray()));
  }

  private static List<Row> rows(Article article, CachedModel model) {
    Language language = Language.ENGLISH;
    List<Passage> passages =
        Speech.passages(List.of(new Turn(null, null, article.text())), language);
    Rules rules = new Rules(passages, language);
    List<RatedSummary> summaries = article.summaries();
    List<List<String>> claims =
        summaries.stream()
            .map(
                summary ->
                    Claims.of(Speech.clean(summary.text(), language), language, rules.speakers()))
            .toList();
    List<Double> likelihoods =
        new ModelCalls(model, 0)
            .meanLogProbs(
                new Prompts(language, null).summarize(Passage.render(passages)),
                claims.stream().map(sentences -> String.join(" ", sentences)).toList());
    return IntStream.range(0, summaries.size())
        .mapToObj(
            i ->
                new Row(
                    Features.of(
                        claims.get(i).stream().map(rules::verdict).toList(),
                        rules,
                        WANTED_WORDS,
                        likelihoods.get(i),
                        null),
                    summaries.get(i).rating()))
        .toList();
  }

  /** Least squares on the differences from each article's mean, since only those rank anything. */
  private static RealVector fit(List<List<Row>> articles) {
    List<double[]> parts = new ArrayList<>();
    List<Double> ratings = new ArrayList<>();
    for (List<Row> rows : articles) {
      RealVector mean =
          rows.stream()
              .map(Row::parts)
              .reduce(RealVector::add)
              .orElseThrow()
              .mapDivide(rows.size());
      double meanRating =
          rows.stream().mapToDouble(r -> r.rating - r.features.unfitted()).average().orElseThrow();
      for (Row row : rows) {
        parts.add(row.parts().subtract(mean).toArray());
        ratings.add(row.rating - row.features.unfitted() - meanRating);
      }
    }
    var regression = new OLSMultipleLinearRegression();
    regression.setNoIntercept(true);
    regression.newSampleData(
        ratings.stream().mapToDouble(r -> r).toArray(), parts.toArray(double[][]::new));
    return new ArrayRealVector(regression.estimateRegressionParameters());
  }

  private static List<List<Row>> fold(List<List<Row>> articles, int fold, boolean inside) {
    return IntStream.range(0, articles.size())
        .filter(i -> (i % FOLDS == fold) == inside)
        .mapToObj(articles::get)
        .toList();
  }

  /** A reward that is the same for all of an article's summaries counts as 0. */
  private static List<Double> spearman(List<List<Row>> articles, ToDoubleFunction<Row> reward) {
    return articles.stream()
        .map(
            rows ->
                new SpearmansCorrelation()
                    .correlation(
                        rows.stream().mapToDouble(reward).toArray(),
                        rows.stream().mapToDouble(Row::rating).toArray()))
        .map(correlation -> correlation.isNaN() ? 0 : correlation)
        .toList();
  }

  private static void report(String name, List<Double> correlations) {
    var sample = new DescriptiveStatistics(correlations.stream().mapToDouble(c -> c).toArray());
    System.out.printf(
        "%-14s %6.3f (standard error %.3f, %d articles)%n",
        name,
        sample.getMean(),
        sample.getStandardDeviation() / Math.sqrt(correlations.size()),
        sample.getN());
  }
}

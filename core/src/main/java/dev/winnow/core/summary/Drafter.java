package dev.winnow.core.summary;

import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.Together;
import dev.winnow.core.summary.Draft.Candidate;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Reward;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.check.Verdict;
import dev.winnow.core.summary.search.Features;
import dev.winnow.core.summary.search.Rating;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.step.ModelCalls;
import dev.winnow.core.summary.step.ModelCalls.Ask;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the candidates of one segment and gives each its own reward. */
final class Drafter {
  private static final double NUCLEUS = 0.9;

  private final Plan plan;
  private final ModelCalls calls;
  private final Rules rules;
  private final String transcript;

  Drafter(Plan plan, List<Passage> passages, ModelCalls calls) {
    this.plan = plan;
    this.calls = calls;
    this.rules = new Rules(passages, plan.language());
    this.transcript = Passage.render(passages);
  }

  Draft draft(Outline outline) {
    SummarySettings settings = plan.settings();
    int words =
        settings.method() == Method.WHOLE
            ? outline.words()
            : outline.candidateWords(plan.language().countWords(transcript));
    Ask ask = plan.prompts().keyPoints(transcript, words);
    Sampling sampling = new Sampling(settings.tuning().temperature(), 0, NUCLEUS);
    List<List<String>> written =
        calls.sample(ask, sampling, settings.candidates(), plan.answerTokens(words)).stream()
            .map(rules::claims)
            .toList();
    List<Double> likelihoods =
        plan.scores() && !ratesOnly()
            ? calls.meanLogProbs(
                plan.prompts().summarize(transcript),
                written.stream()
                    .map(claims -> claims.isEmpty() ? "." : String.join(" ", claims))
                    .toList())
            : List.of();
    List<Candidate> candidates =
        Together.map(
            IntStream.range(0, written.size()).boxed().toList(),
            i ->
                candidate(
                    written.get(i), words, likelihoods.isEmpty() ? null : likelihoods.get(i)));
    Minutes.Items items =
        settings.minutes() ? new Minutes(plan, rules, calls).items(transcript) : Minutes.Items.NONE;
    return new Draft(candidates, items.kept(), items.failed());
  }

  private Candidate candidate(List<String> sentences, int words, @Nullable Double likelihood) {
    String text = String.join(" ", sentences);
    Double rating =
        ratesOnly() || plan.rates() ? Rating.of(transcript, text, plan.prompts(), calls) : null;
    List<Verdict> claims = sentences.stream().map(rules::verdict).toList();
    Features features = Features.of(claims, rules, words, likelihood, rating);
    double reward = ratesOnly() && rating != null ? rating : features.reward();
    return new Candidate(text, features, text.isEmpty() ? -1 : reward, claims);
  }

  private boolean ratesOnly() {
    return plan.settings().tuning().reward() == Reward.RATING;
  }
}

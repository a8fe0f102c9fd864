package dev.winnow.core.training;

import dev.winnow.core.model.Score;
import org.jspecify.annotations.Nullable;

/** What training lowers. */
public enum Objective {
  /** The completion's negative log-likelihood. */
  SFT,
  /** That, and the odds-ratio loss of Hong et al. 2024 against the rejected completion. */
  ORPO;

  private static final double ODDS_WEIGHT = 0.3;
  private static final double HIGHEST_LOG_PROB = -1e-6;

  /**
   * A sample's loss, with its derivative by the log-prob of each token of the completion and of
   * each token of the rejected one.
   */
  public record Loss(double value, double byCompletion, double byRejected) {}

  /**
   * ORPO is defined on mean log-probs. Its loss is multiplied by the completion's length here, so
   * that both objectives weigh a token alike.
   */
  public Loss loss(Score completion, @Nullable Score rejected) {
    if (this == SFT || rejected == null) {
      return new Loss(-completion.logProb(), -1, 0);
    }
    double chosen = Math.min(HIGHEST_LOG_PROB, completion.meanLogProb());
    double other = Math.min(HIGHEST_LOG_PROB, rejected.meanLogProb());
    double ratio = logOdds(chosen) - logOdds(other);
    double pull = ODDS_WEIGHT / (1 + Math.exp(ratio));
    double length = completion.tokenLogProbs().size();
    return new Loss(
        -completion.logProb() + length * ODDS_WEIGHT * Math.log1p(Math.exp(-ratio)),
        -1 + pull / Math.expm1(chosen),
        -pull / Math.expm1(other) * length / rejected.tokenLogProbs().size());
  }

  private static double logOdds(double logProb) {
    return logProb - Math.log(-Math.expm1(logProb));
  }
}

package dev.winnow.core.summary.check;

import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.step.ModelCalls;
import dev.winnow.core.summary.step.Prompts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether a sentence may stand, and tries once to mend one that may not. Thread-safe. */
public final class SentenceCheck {
  // Tuned on QMSum's training meetings.
  private static final double OVERLAP_WEIGHT = 4;
  private static final double LEAST_EVIDENCE = 2;
  private static final double ASSUMED_GAIN = 0.4;

  private static final double LEAST_OVERLAP_TO_REWRITE = 0.5;
  private static final int REWRITE_TOKENS = 60;

  /** A sentence's verdict and, if it failed and was written again, that of the new one. */
  public record Outcome(Verdict verdict, @Nullable Verdict rewrite) {
    public Optional<Verdict> kept() {
      return Optional.of(rewrite == null ? verdict : rewrite).filter(Verdict::stands);
    }
  }

  private final Rules rules;
  private final Prompts prompts;
  private final boolean scores;

  /**
   * Without {@code scores}, which some servers do not give, the overlap alone gives the support.
   */
  public SentenceCheck(Rules rules, Prompts prompts, boolean scores) {
    this.rules = rules;
    this.prompts = prompts;
    this.scores = scores;
  }

  public Outcome checkOrRewrite(String sentence, ModelCalls calls) {
    Finding finding = rules.inspect(sentence);
    Verdict verdict = judge(sentence, finding, calls);
    if (verdict.stands() || finding.overlap() < LEAST_OVERLAP_TO_REWRITE) {
      return new Outcome(verdict, null);
    }
    var written = calls.write(prompts.report(Passage.render(finding.cited())), REWRITE_TOKENS);
    Verdict rewrite =
        rules.claims(written).stream().findFirst().map(again -> check(again, calls)).orElse(null);
    return new Outcome(verdict, rewrite);
  }

  public Verdict check(String sentence, ModelCalls calls) {
    return judge(sentence, rules.inspect(sentence), calls);
  }

  /** How much likelier the cited turns make each token of the sentence, in nats. */
  private double gain(String sentence, Finding finding, ModelCalls calls) {
    String turns = Passage.render(finding.cited());
    return calls.meanLogProbs(prompts.report(turns), List.of(sentence)).getFirst()
        - calls.meanLogProbs(prompts.report("…"), List.of(sentence)).getFirst();
  }

  private Verdict judge(String sentence, Finding finding, ModelCalls calls) {
    if (finding.fault() != null) {
      return new Verdict(sentence, finding.turns(), 0, finding.fault());
    }
    double gain = scores ? gain(sentence, finding, calls) : ASSUMED_GAIN;
    double evidence = OVERLAP_WEIGHT * finding.overlap() + gain - LEAST_EVIDENCE;
    return new Verdict(
        sentence,
        finding.turns(),
        1 / (1 + Math.exp(-evidence)),
        evidence < 0 ? Fault.UNSUPPORTED : null);
  }
}

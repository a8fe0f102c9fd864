package dev.winnow.core.summary.search;

import dev.winnow.core.summary.step.ModelCalls;
import dev.winnow.core.summary.step.Prompts;
import java.util.List;

/** The paper's reward: the model rates a summary from 1 to 5 on four criteria. */
public final class Rating {
  private static final List<String> DIGITS = List.of("1", "2", "3", "4", "5");

  private Rating() {}

  /**
   * The mean of the expected ratings, from -1 to 1. The questions are asked in turn, so that the
   * first reads the summary into the cache for the others.
   */
  public static double of(String transcript, String summary, Prompts prompts, ModelCalls calls) {
    double total = 0;
    for (String criterion : Prompts.CRITERIA) {
      List<Double> chances = calls.weigh(prompts.rate(transcript, summary, criterion), DIGITS);
      for (int digit = 1; digit <= DIGITS.size(); digit++) {
        total += digit * chances.get(digit - 1);
      }
    }
    return (total / Prompts.CRITERIA.size() - 3) / 2;
  }
}

package dev.winnow.app.evaluation;

import dev.winnow.app.Services;
import dev.winnow.core.evaluation.Design;
import dev.winnow.store.evaluation.Evaluations.Input;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/**
 * An evaluation that is checked and pinned, and of which nothing is recorded yet.
 *
 * @param recorder finds or records the runs of one input
 */
public record PlannedEvaluation<T>(Design design, List<T> inputs, Function<T, Input> recorder) {
  /** Finds or records the evaluation. No work starts yet. */
  public UUID record(Services services, String user) {
    EvaluationService.requireFew(inputs.size(), design.arms().size());
    List<Input> recorded = inputs.stream().map(recorder).toList();
    return new EvaluationService(services).open(user, design, recorded, false).stream().id();
  }
}

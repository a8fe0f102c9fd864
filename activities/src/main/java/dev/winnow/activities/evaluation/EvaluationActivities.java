package dev.winnow.activities.evaluation;

import dev.winnow.core.evaluation.Job;
import dev.winnow.core.evaluation.Outcome;
import dev.winnow.core.evaluation.Report;
import dev.winnow.core.evaluation.Trial;
import dev.winnow.core.session.Session;
import dev.winnow.store.Database;
import dev.winnow.store.evaluation.Evaluations;
import dev.winnow.store.evaluation.Evaluations.Planned;
import dev.winnow.store.session.SessionStore;
import dev.winnow.workflows.evaluation.EvaluationSteps;
import dev.winnow.workflows.evaluation.EvaluationSteps.Work;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads the outcomes of trials from the record of their runs, and makes the report. */
public final class EvaluationActivities implements EvaluationSteps {
  /** A trial adds about eight events to a workflow's history, which should stay under 4,096. */
  private static final int PAGE = 384;

  private final Evaluations evaluations;
  private final SessionStore sessions;

  public EvaluationActivities(Database database) {
    evaluations = new Evaluations(database);
    sessions = new SessionStore(database);
  }

  @Override
  public List<Work> next(UUID evaluation) {
    while (true) {
      List<Planned> due = evaluations.due(evaluation, PAGE);
      List<Work> work = due.stream().flatMap(planned -> settle(planned).stream()).toList();
      if (due.isEmpty() || !work.isEmpty()) {
        return work;
      }
    }
  }

  @Override
  public void score(Trial trial) {
    evaluations.due(trial).ifPresent(this::settle);
  }

  @Override
  public void report(UUID evaluation) {
    evaluations.finish(
        evaluation, Report.of(evaluations.design(evaluation), evaluations.outcomes(evaluation)));
  }

  /** Stores the trial's outcome if its run has ended, and otherwise gives the work left. */
  private Optional<Work> settle(Planned planned) {
    UUID id = ((Job.Suggest) planned.job()).session();
    Session session = sessions.load(id).session();
    if (session.stop() == null) {
      return Optional.of(new Work(planned.trial(), id));
    }
    evaluations.put(planned.trial(), Outcome.Labeled.of(session));
    return Optional.empty();
  }
}

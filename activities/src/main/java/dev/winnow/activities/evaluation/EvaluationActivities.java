package dev.winnow.activities.evaluation;

import dev.winnow.core.evaluation.Job;
import dev.winnow.core.evaluation.Outcome;
import dev.winnow.core.evaluation.Report;
import dev.winnow.core.evaluation.Trial;
import dev.winnow.core.session.Session;
import dev.winnow.core.summary.SharedCandidates;
import dev.winnow.core.summary.StoredRun;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.summary.Version;
import dev.winnow.core.text.Transcript;
import dev.winnow.store.Database;
import dev.winnow.store.evaluation.Evaluations;
import dev.winnow.store.evaluation.Evaluations.Planned;
import dev.winnow.store.session.SessionStore;
import dev.winnow.store.summary.SummaryStore;
import dev.winnow.workflows.evaluation.EvaluationSteps;
import dev.winnow.workflows.evaluation.EvaluationSteps.Page;
import dev.winnow.workflows.evaluation.EvaluationSteps.Work;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Reads the outcomes of trials from the record of their runs, and makes the report. */
public final class EvaluationActivities implements EvaluationSteps {
  /** A trial adds about eight events to a workflow's history, which should stay under 4,096. */
  private static final int PAGE = 384;

  private final Evaluations evaluations;
  private final SessionStore sessions;
  private final SummaryStore summaries;

  public EvaluationActivities(Database database) {
    evaluations = new Evaluations(database);
    sessions = new SessionStore(database);
    summaries = new SummaryStore(database);
  }

  @Override
  public Page next(UUID evaluation) {
    while (true) {
      List<Planned> due = evaluations.due(evaluation, PAGE);
      Set<UUID> runs = new HashSet<>();
      List<Work> work =
          due.stream()
              .flatMap(planned -> settle(planned).stream())
              .filter(one -> one.run() == null || runs.add(one.run()))
              .toList();
      if (due.isEmpty() || !work.isEmpty()) {
        return new Page(evaluations.design(evaluation).kind(), work);
      }
    }
  }

  @Override
  public void score(Trial trial) {
    evaluations.due(trial).ifPresent(this::settle);
  }

  @Override
  public void skip(Trial trial) {
    evaluations.put(trial, new Outcome.Skipped());
  }

  @Override
  public void report(UUID evaluation) {
    evaluations.finish(
        evaluation, Report.of(evaluations.design(evaluation), evaluations.outcomes(evaluation)));
  }

  /** Stores the trial's outcome if it is to be had, and otherwise gives the work left. */
  private Optional<Work> settle(Planned planned) {
    Trial trial = planned.trial();
    return switch (planned.job()) {
      case Job.Suggest job -> settle(trial, job);
      case Job.Summarize job -> settle(trial, job);
      case Job.Write _ -> Optional.of(new Work(trial, null));
      case Job.Skip _ -> settled(trial, new Outcome.Skipped());
    };
  }

  private Optional<Work> settle(Trial trial, Job.Suggest job) {
    Session session = sessions.load(job.session()).session();
    return session.stop() == null
        ? Optional.of(new Work(trial, job.session()))
        : settled(trial, Outcome.Labeled.of(session));
  }

  private Optional<Work> settle(Trial trial, Job.Summarize job) {
    StoredRun run = summaries.run(job.run());
    if (run.isFinished()) {
      Transcript transcript = summaries.transcript(job.run());
      // The first version is the model's own, whatever a person has done to it since.
      Summary summary = Version.of(run, transcript, 1).summary(job.run());
      return settled(
          trial,
          Outcome.Summarized.of(summary, transcript, run.plan().language(), job.reference()));
    }
    StoredRun donor = summaries.run(job.donor());
    if (!donor.isFinished()) {
      return Optional.of(new Work(trial, job.donor()));
    }
    SharedCandidates.copy(job.donor(), donor, run);
    return Optional.of(new Work(trial, job.run()));
  }

  private Optional<Work> settled(Trial trial, Outcome outcome) {
    evaluations.put(trial, outcome);
    return Optional.empty();
  }
}

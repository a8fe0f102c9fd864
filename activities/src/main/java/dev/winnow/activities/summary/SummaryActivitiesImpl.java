package dev.winnow.activities.summary;

import dev.winnow.core.model.Models;
import dev.winnow.core.summary.StoredRun;
import dev.winnow.core.summary.Summarizer;
import dev.winnow.store.summary.SummaryStore;
import dev.winnow.workflows.summary.SummaryActivities;
import java.util.List;
import java.util.UUID;

/** Runs the steps of summaries on a model worker. It keeps nothing between them. */
public record SummaryActivitiesImpl(SummaryStore store, Models models)
    implements SummaryActivities {
  @Override
  public List<Integer> segment(UUID run) {
    summarizer(run).segment(() -> store.transcript(run));
    return store.run(run).pending();
  }

  @Override
  public void generate(UUID run, int segment) {
    summarizer(run).generate(segment);
  }

  @Override
  public void search(UUID run) {
    summarizer(run).search();
  }

  @Override
  public void refine(UUID run) {
    summarizer(run).refine();
  }

  private Summarizer summarizer(UUID id) {
    StoredRun run = store.run(id);
    return new Summarizer(run, models.get(run.plan().model()));
  }
}

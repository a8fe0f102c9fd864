package dev.winnow.activities.evaluation;

import com.google.common.base.Suppliers;
import dev.winnow.core.evaluation.Job;
import dev.winnow.core.evaluation.Outcome;
import dev.winnow.core.evaluation.Trial;
import dev.winnow.core.model.Models;
import dev.winnow.core.text.Document;
import dev.winnow.engine.hub.Hub;
import dev.winnow.engine.text.SentenceEncoder;
import dev.winnow.store.Database;
import dev.winnow.store.evaluation.Evaluations;
import dev.winnow.store.record.Sources;
import dev.winnow.workflows.evaluation.WritingSteps;
import java.util.List;
import java.util.function.Supplier;

/** Writes questions and answers, and embeds them beside their references. */
public final class WritingActivities implements WritingSteps {
  private final Evaluations evaluations;
  private final Sources sources;
  private final Models models;
  private final Supplier<SentenceEncoder> encoder =
      Suppliers.memoize(() -> new SentenceEncoder(Hub.fromEnvironment()));

  public WritingActivities(Database database, Models models) {
    evaluations = new Evaluations(database);
    sources = new Sources(database);
    this.models = models;
  }

  @Override
  public void write(Trial trial) {
    evaluations
        .due(trial)
        .ifPresent(
            planned ->
                evaluations.put(
                    trial, written((Job.Write) planned.job(), sources.document(planned.source()))));
  }

  private Outcome written(Job.Write job, Document document) {
    String text = job.write(models, document.text());
    List<float[]> pair = encoder.get().embed(List.of(text, job.reference()));
    return new Outcome.Written(
        document.id(),
        text,
        job.reference(),
        SentenceEncoder.similarity(pair.getFirst(), pair.getLast()));
  }
}

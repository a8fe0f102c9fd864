package dev.winnow.activities.training;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import dev.winnow.core.model.Models;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.training.Labels;
import dev.winnow.core.training.Pools;
import dev.winnow.core.training.TrainingSettings;
import dev.winnow.engine.hub.Hub;
import dev.winnow.engine.text.NearestItems;
import dev.winnow.engine.text.Phrases;
import dev.winnow.engine.text.SentenceEncoder;
import dev.winnow.store.training.TrainingRuns;
import dev.winnow.store.training.TrainingRuns.Numbered;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Gives the documents of a run their labeled items, and stores them a few at a time. */
record Preparation(TrainingRuns runs, UUID run, Models models) {
  /** Enough at once for their model calls to fill a pass. */
  private static final int AT_ONCE = 16;

  private static final int NEAREST = 64;

  void completeAll() {
    TrainingSettings settings = runs.started(run).settings();
    runs.withSameData(run).stream()
        .filter(other -> settings.modelLabelsAs(runs.started(other).settings()))
        .forEach(this::takeLabelsOf);
    List<Numbered> waiting = runs.documents(run, false);
    if (waiting.isEmpty()) {
      return;
    }
    switch (settings.labels()) {
      case Labels.Gold(var negatives) when negatives == Labels.Negatives.EMBEDDING -> {
        try (SentenceEncoder encoder = new SentenceEncoder(Hub.fromEnvironment())) {
          NearestItems nearest = new NearestItems(encoder, goldItems(waiting));
          complete(waiting, new Pools(settings, models, text -> nearest.to(text, NEAREST)));
        }
      }
      case Labels.Questions _ ->
          complete(waiting, new Pools(settings, models, Phrases::constituents));
      case Labels.Gold _, Labels.Given _ ->
          complete(waiting, new Pools(settings, models, Phrases::terms));
    }
  }

  /** Labeling by a model takes longer than training, so runs that compare methods share it. */
  private void takeLabelsOf(UUID other) {
    Set<Integer> waiting =
        runs.documents(run, false).stream().map(Numbered::position).collect(toSet());
    List<Numbered> known =
        runs.documents(other, true).stream().filter(d -> waiting.contains(d.position())).toList();
    if (!known.isEmpty()) {
      runs.prepared(run, known);
    }
  }

  private void complete(List<Numbered> waiting, Pools pools) {
    for (List<Numbered> some : Lists.partition(waiting, AT_ONCE)) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("Training was paused");
      }
      runs.prepared(
          run,
          some.stream()
              .gather(
                  Gatherers.mapConcurrent(
                      AT_ONCE, d -> new Numbered(d.position(), pools.complete(d.material()))))
              .toList());
    }
  }

  private List<String> goldItems(List<Numbered> waiting) {
    return Stream.concat(runs.documents(run, true).stream(), waiting.stream())
        .flatMap(document -> document.material().labeled(Label.GOOD).stream())
        .map(Line::item)
        .distinct()
        .toList();
  }
}

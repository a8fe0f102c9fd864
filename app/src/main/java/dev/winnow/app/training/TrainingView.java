package dev.winnow.app.training;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Progress;
import dev.winnow.app.run.Run;
import dev.winnow.core.training.TrainingRun;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Events;
import dev.winnow.store.training.TrainingRuns;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** Follows a training run on the terminal until its adapter is stored. */
final class TrainingView {
  private final Cli cli;
  private final TrainingService service;
  private final UUID run;
  private final TrainingRuns runs;
  private final TrainingRun.Started started;
  private final Events events;
  private int seen;
  private double recentLoss;

  private record Result(
      UUID run, String name, String adapter, Map<String, Double> scores, List<Step> steps) {}

  private record Step(Instant at, @JsonUnwrapped TrainingRun.Stepped step) {}

  TrainingView(Cli cli, TrainingService service, UUID run) {
    this.cli = cli;
    this.service = service;
    this.run = run;
    runs = new TrainingRuns(cli.services().database());
    started = runs.started(run);
    events = new Events(cli.services().database());
  }

  void show(boolean json) {
    if (runs.finished(run).isEmpty()) {
      follow();
    }
    TrainingRun.Finished finished = runs.finished(run).orElseThrow();
    if (json) {
      List<Step> steps =
          events.after(run, 0).stream()
              .filter(event -> event.is(TrainingRuns.STEPPED))
              .map(event -> new Step(event.at(), event.body(TrainingRuns.STEPPED)))
              .toList();
      cli.printJson(new Result(run, started.name(), finished.adapter(), finished.scores(), steps));
    } else {
      cli.out()
          .printf(
              "Stored the adapter %s (%.12s). Use it with --adapter %1$s.%n",
              started.name(), finished.adapter());
    }
  }

  private void follow() {
    cli.services().runs().pausingOnExit();

    try (Run<?> workflow = service.start(run);
        Progress preparing =
            cli.progress("Labeling items", started.documents() + started.heldBack());
        Progress training = cli.progress("Training", started.steps())) {
      workflow.await(
          () -> events.after(run, seen).forEach(event -> show(event, preparing, training)));
    }
  }

  private void show(Event event, Progress preparing, Progress training) {
    seen = event.sequence();
    if (event.is(TrainingRuns.PREPARED)) {
      preparing.update(event.body(TrainingRuns.PREPARED).documents());
    } else if (event.is(TrainingRuns.STEPPED)) {
      TrainingRun.Stepped step = event.body(TrainingRuns.STEPPED);
      recentLoss += (step.loss() - recentLoss) / Math.min(10, step.step());
      if (step.validationLoss() != null) {
        training.clear();
        cli.err()
            .printf(
                Locale.ROOT, "Step %d: validation loss %.3f%n", step.step(), step.validationLoss());
      }
      training.update(
          step.step(), started.steps(), String.format(Locale.ROOT, "loss %.2f", recentLoss));
    }
  }
}

package dev.winnow.store.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.store.Database;
import dev.winnow.store.adapter.Adapters;
import dev.winnow.store.record.Streams;
import dev.winnow.store.training.TrainingRuns;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Finds the weights that have learned from a text. */
record TrainedAdapters(Database database) {
  /** Unfinished runs on it, adapters trained on it, and adapters that went on from those. */
  List<Copies.Copy> on(UUID source) {
    List<Copies.Copy> copies = new ArrayList<>();
    Set<String> hashes = new HashSet<>();
    for (UUID run : runsOn(source)) {
      new TrainingRuns(database)
          .finished(run)
          .ifPresentOrElse(
              finished -> hashes.add(finished.adapter()),
              () ->
                  copies.add(
                      new Copies.Copy(
                          "training run",
                          run.toString(),
                          new Streams(database).get(run).createdAt())));
    }
    // An adapter is listed after the one that it went on from.
    for (Adapters.Entry adapter : new Adapters(database).list()) {
      JsonNode settings = adapter.card().settings();
      if (hashes.contains(adapter.card().hash())
          || (settings != null && hashes.contains(settings.path("from").asText()))) {
        hashes.add(adapter.card().hash());
        copies.add(new Copies.Copy("adapter", adapter.card().hash(), adapter.createdAt()));
      }
    }
    return copies;
  }

  private List<UUID> runsOn(UUID source) {
    String query = "SELECT DISTINCT run_id FROM training_document WHERE source_id = ?";
    return database
        .jdbi()
        .withHandle(handle -> handle.select(query, source).mapTo(UUID.class).list());
  }
}

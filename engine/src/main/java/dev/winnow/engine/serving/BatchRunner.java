package dev.winnow.engine.serving;

import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Transformer;
import java.util.List;
import java.util.Map;

/** Runs batches, on the caller's thread or in lanes. For the scheduler's thread. */
final class BatchRunner implements AutoCloseable {
  private final Transformer transformer;
  private final MergedModels merged;
  private final Lanes lanes;
  private final BatchLimit limit = new BatchLimit();

  BatchRunner(Transformer transformer, long bytesToMerge, int threads) {
    this.transformer = transformer;
    merged = new MergedModels(transformer, bytesToMerge);
    lanes = new Lanes(threads);
  }

  int mostRows() {
    return limit.rows();
  }

  void run(Batch batch) {
    Map<AdapterTensors, Transformer> models = merged.of(batch.adapters(), System.nanoTime());
    List<Batch> parts = batch.split(lanes.count());
    if (parts.size() == 1) {
      batch.run(transformer, models);
    } else {
      lanes.runAll(parts, part -> part.run(transformer, models));
    }
  }

  /** Returns whether it now makes do with less memory, so that another try may succeed. */
  boolean shrinkAfter(Throwable failure) {
    boolean shrank = limit.shrinkAfter(failure);
    if (shrank) {
      merged.close();
    }
    return shrank;
  }

  @Override
  public void close() {
    lanes.close();
    merged.close();
  }
}

package dev.winnow.engine.serving;

import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Transformer;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * Copies of the model with an adapter in their weights, which spares a pass two small products for
 * each large one. An adapter that finds no place runs beside the weights. For the scheduler's
 * thread, between passes.
 */
final class MergedModels implements AutoCloseable {
  /**
   * Only a copy that has rested gives way, or adapters that take turns would merge all the time.
   */
  static final Duration REST = Duration.ofSeconds(30);

  private static final int MOST = 4;

  private final Transformer base;
  private final SequencedMap<AdapterTensors, Place> byLastUse = new LinkedHashMap<>();
  private long places;

  private record Place(Optional<Transformer> model, long used) {}

  MergedModels(Transformer base, long bytes) {
    this.base = base;
    places = Math.min(MOST, bytes / (base.layerWeights() * base.precision().bytes()));
  }

  /** The copies that these adapters have or can get. They stay open until the next call. */
  Map<AdapterTensors, Transformer> of(List<AdapterTensors> adapters, long nanos) {
    Map<AdapterTensors, Transformer> models = new HashMap<>();
    for (AdapterTensors adapter : adapters) {
      Place known = byLastUse.get(adapter);
      if (known != null || makeRoom(nanos)) {
        Optional<Transformer> model = known == null ? base.merged(adapter) : known.model();
        byLastUse.putLast(adapter, new Place(model, nanos));
        model.ifPresent(copy -> models.put(adapter, copy));
      }
    }
    return models;
  }

  /** Frees the copies, and makes no more. */
  @Override
  public void close() {
    byLastUse.values().forEach(place -> place.model().ifPresent(Transformer::close));
    byLastUse.clear();
    places = 0;
  }

  private boolean makeRoom(long nanos) {
    var oldest = byLastUse.firstEntry();
    if (byLastUse.size() == places
        && oldest != null
        && nanos - oldest.getValue().used() >= REST.toNanos()) {
      byLastUse.remove(oldest.getKey());
      oldest.getValue().model().ifPresent(Transformer::close);
    }
    return byLastUse.size() < places;
  }
}
